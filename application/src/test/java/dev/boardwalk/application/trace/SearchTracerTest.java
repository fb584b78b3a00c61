package dev.boardwalk.application.trace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.boardwalk.application.Deadlines;
import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.trace.BacktrackingStack;
import dev.boardwalk.application.model.trace.QueensBacktrackingState;
import dev.boardwalk.application.model.trace.Snapshot;
import dev.boardwalk.application.model.trace.Step;
import dev.boardwalk.application.model.trace.SteppedSearch;
import dev.boardwalk.application.model.trace.StrategyChoice;
import dev.boardwalk.application.model.trace.StrategyInfo;
import dev.boardwalk.application.model.trace.Tuning;
import dev.boardwalk.application.port.in.TraceSearch;
import dev.boardwalk.application.testing.StandardStrategies;
import dev.boardwalk.domain.board.Board;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.knight.MoveOrder;
import dev.boardwalk.domain.queens.QueensProblem;
import dev.boardwalk.domain.search.StepKind;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SearchTracerTest {
    private static final Dimensions CHESSBOARD = Dimensions.square(8);
    private static final Square CORNER = new Square(0, 0);

    private final AtomicLong nanos = new AtomicLong();
    private final TraceSearch tracer = new SearchTracer(StandardStrategies.CATALOG, () -> 1, new Deadlines(nanos::get));
    private final List<Step> steps = new ArrayList<>();

    private SteppedSearch<?> queens(int size) {
        return tracer.queens(QueensProblem.empty(size), StrategyChoice.named("backtracking"));
    }

    private TraceSearch.Race knightsRace(Dimensions board) {
        return tracer.race(Stream.of(MoveOrder.values())
                .<SteppedSearch<?>>map(order -> tracer.knight(Board.rectangle(board), CORNER, order))
                .toList());
    }

    @Test
    void everyStrategyStepsBackThroughTheSameSnapshots() {
        Tuning brief =
                StandardStrategies.tuning(Map.of("max-steps", 60, "sideways", 2, "restarts", 3, "population", 6));
        for (StrategyInfo strategy : StandardStrategies.ALL.all()) {
            for (int size = 1; size <= 6; size++) {
                SteppedSearch<?> search = tracer.queens(
                        QueensProblem.empty(size), new StrategyChoice(strategy.name(), brief, OptionalLong.of(size)));
                Deque<Snapshot<?>> history = new ArrayDeque<>();
                while (!search.isFinished()) {
                    history.push(search.snapshot());
                    search.stepForward();
                }
                while (!history.isEmpty()) {
                    search.stepBack();
                    assertThat(search.snapshot()).as(strategy.name()).isEqualTo(history.pop());
                }
            }
        }
    }

    @Test
    void aLocalSearchRefusesGivenQueensAndNamesTheStrategiesThatTakeThem() {
        assertThatThrownBy(() -> tracer.queens(
                        QueensProblem.empty(8).withGiven(List.of(CORNER)), StrategyChoice.named("annealing")))
                .hasMessageContaining("backtracking, forward-checking, fewest-first");
    }

    private long stepsOf(StepKind kind) {
        return steps.stream().filter(step -> step.kind() == kind).count();
    }

    @Test
    void eightQueensTry876SquaresAndPlace113ToTheFirstSolution() {
        SteppedSearch<?> search = queens(8);

        search.forward(Long.MAX_VALUE, Set.of(StepKind.FOUND));

        BacktrackingStack stack = ((QueensBacktrackingState) search.state()).stack();
        assertThat(stack.placed() + stack.rejected()).isEqualTo(876);
        assertThat(stack.placed()).isEqualTo(113);
        assertThat(stack.squares()).extracting(Square::col).containsExactly(0, 4, 7, 5, 2, 6, 1, 3);
    }

    @Test
    void aTraceOfQueensGoesThroughAllSolutions() {
        assertThat(tracer.trace(queens(6), Long.MAX_VALUE, Optional.empty(), steps::add))
                .isTrue();

        assertThat(stepsOf(StepKind.FOUND)).isEqualTo(4);
        assertThat(stepsOf(StepKind.BACKTRACK)).isEqualTo(stepsOf(StepKind.PLACE));
    }

    @Test
    void aTraceOfTheKnightEndsAtItsFirstTourAfter591Pushes() {
        tracer.trace(
                tracer.knight(Board.rectangle(CHESSBOARD), CORNER, MoveOrder.STATIC),
                100_000,
                Optional.empty(),
                steps::add);

        assertThat(stepsOf(StepKind.PLACE)).isEqualTo(591);
        assertThat(steps.get(steps.size() - 1).kind()).isEqualTo(StepKind.FOUND);
    }

    @Test
    void steppingBackRestoresEverySnapshot() {
        for (SteppedSearch<?> search : List.of(
                queens(5), tracer.knight(Board.rectangle(new Dimensions(3, 4)), CORNER, MoveOrder.WARNSDORFF))) {
            List<Snapshot<?>> history = new ArrayList<>();
            while (!search.isFinished()) {
                history.add(search.snapshot());
                search.stepForward();
            }
            assertThat(search.solutionsFound()).isPositive();

            for (int step = history.size() - 1; step >= 0; step--) {
                search.stepBack();
                assertThat(search.snapshot()).isEqualTo(history.get(step));
            }
        }
    }

    @Test
    void aLimitEndsTheTraceWithoutGivingUp() {
        assertThat(tracer.trace(queens(8), 2, Optional.empty(), steps::add)).isTrue();

        assertThat(steps)
                .extracting(Step::number, Step::square, Step::rejection)
                .containsExactly(
                        tuple(1L, CORNER, Optional.empty()),
                        tuple(2L, new Square(1, 0), Optional.of(new Step.Rejection("attacked", Optional.of(CORNER)))));
    }

    @Test
    void aTraceGivesUpWhenItsTimeRunsOut() {
        SteppedSearch<?> search = queens(8);

        boolean inTime = tracer.trace(
                search, Long.MAX_VALUE, Optional.of(Duration.ofNanos(10)), step -> nanos.incrementAndGet());

        assertThat(inTime).isFalse();
        assertThat(search.isFinished()).isFalse();
    }

    @Test
    void racersKeepPaceAndEachStopsAtItsFirstTour() {
        TraceSearch.Race race = knightsRace(CHESSBOARD);

        assertThat(race.run(10)).isFalse();
        assertThat(race.lanes()).extracting(TraceSearch.Lane::effort).containsExactly(10L, 10L, 10L);

        assertThat(race.run(990)).isFalse();
        assertThat(race.lanes())
                .extracting(TraceSearch.Lane::effort, lane -> lane.snapshot().solutions())
                .containsExactly(tuple(591L, 1L), tuple(64L, 1L), tuple(1000L, 0L));
    }

    @Test
    void aRaceWithoutATourEndsWhenEveryPathIsTried() {
        assertThat(knightsRace(Dimensions.square(3)).run(100)).isTrue();
    }

    @Test
    void boardsPastTheLimitsAreRefused() {
        assertThatThrownBy(() -> queens(65)).isInstanceOf(BadInputException.class);
        assertThatThrownBy(() -> tracer.knight(Board.rectangle(Dimensions.square(1001)), CORNER, MoveOrder.PLAIN))
                .isInstanceOf(BadInputException.class);
    }
}
