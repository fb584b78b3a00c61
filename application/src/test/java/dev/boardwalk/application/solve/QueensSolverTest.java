package dev.boardwalk.application.solve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.Mockito.mock;

import dev.boardwalk.application.Deadlines;
import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.Machine;
import dev.boardwalk.application.model.list.ListListener;
import dev.boardwalk.application.model.list.ListRange;
import dev.boardwalk.application.model.list.ListResult;
import dev.boardwalk.application.port.in.SolvePuzzles;
import dev.boardwalk.application.port.in.SolveQueens;
import dev.boardwalk.application.testing.StandardStrategies;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.queens.NoSolution;
import dev.boardwalk.domain.queens.QueensProblem;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.slf4j.helpers.NOPLoggerFactory;

/** Small and large boards are listed by different searches, so several tests take one of each. */
class QueensSolverTest {
    private final AtomicLong nanos = new AtomicLong();
    private final SolveQueens solver = new QueensSolver(
            () -> StandardStrategies.CATALOG,
            () -> mock(SolvePuzzles.class),
            () -> 1,
            nanos::incrementAndGet,
            new Deadlines(nanos::incrementAndGet),
            new Machine(1, 1 << 28),
            new NOPLoggerFactory());
    private final List<SolveQueens.Solution> solutions = new ArrayList<>();
    private final List<Long> numbers = new ArrayList<>();

    private void keep(long number, SolveQueens.Solution solution) {
        numbers.add(number);
        solutions.add(solution);
    }

    private static SolveQueens.ListRequest all(QueensProblem problem, boolean distinct, Optional<Duration> timeout) {
        return new SolveQueens.ListRequest(problem, distinct, ListRange.ALL, timeout);
    }

    private ListResult<NoSolution> page(int size, long offset, long limit) {
        solutions.clear();
        numbers.clear();
        return solver.list(
                new SolveQueens.ListRequest(
                        QueensProblem.empty(size), false, new ListRange(offset, limit), Optional.empty()),
                this::keep);
    }

    private List<int[]> columns() {
        return solutions.stream()
                .map(SolveQueens.Solution::placement)
                .map(queens ->
                        IntStream.range(0, queens.size()).map(queens::column).toArray())
                .toList();
    }

    @Test
    void solutionsComeInDictionaryOrder() {
        assertThat(page(4, 0, 10)).isEqualTo(new ListResult<>(2, false, Optional.empty()));
        assertThat(columns()).containsExactly(new int[] {1, 3, 0, 2}, new int[] {2, 0, 3, 1});
    }

    @ParameterizedTest
    @ValueSource(ints = {8, 11})
    void anOffsetAndALimitCutAPageThatKeepsItsNumbers(int size) {
        page(size, 0, 10);
        List<int[]> firstTen = columns();

        assertThat(page(size, 3, 2)).isEqualTo(new ListResult<>(5, false, Optional.empty()));
        assertThat(numbers).containsExactly(4L, 5L);
        assertThat(columns()).containsExactlyElementsOf(firstTen.subList(3, 5));
    }

    @Test
    void anOffsetPastTheEndTellsHowManyThereAre() {
        assertThat(page(8, 100, 1)).isEqualTo(new ListResult<>(92, false, Optional.empty()));
        assertThat(solutions).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"1, 1, 1", "5, 2, 10", "8, 12, 92", "11, 341, 2680"})
    void theFamiliesOfTheDistinctSolutionsHoldAllSolutions(int size, int distinct, int all) {
        ListResult<NoSolution> listed = solver.list(all(QueensProblem.empty(size), true, Optional.empty()), this::keep);

        assertThat(listed).isEqualTo(new ListResult<>(distinct, false, Optional.empty()));
        assertThat(solutions.stream()
                        .mapToInt(solution -> solution.family().orElseThrow())
                        .sum())
                .isEqualTo(all);
    }

    @Test
    void anEmptyListComesWithItsReason() {
        Square corner = new Square(0, 0);
        QueensProblem contradictory = new QueensProblem(8, List.of(corner), List.of(corner));

        assertThat(page(3, 0, 1).obstacle()).contains(new NoSolution.Exhausted());
        assertThat(solver.list(all(contradictory, false, Optional.empty()), this::keep)
                        .obstacle())
                .contains(new NoSolution.GivenIsBlocked(corner));
    }

    @ParameterizedTest
    @ValueSource(ints = {10, 30})
    void runningOutOfTimeIsNoProofThatThereIsNoSolution(int size) {
        ListResult<NoSolution> listed =
                solver.list(all(QueensProblem.empty(size), false, Optional.of(Duration.ofNanos(1))), this::keep);

        assertThat(listed.gaveUp()).isTrue();
        assertThat(listed.obstacle()).isEmpty();
    }

    @Test
    void theListenerHearsForHowLongNothingHasBeenFound() {
        List<Duration> fruitless = new ArrayList<>();

        solver.list(
                all(QueensProblem.empty(40), false, Optional.of(Duration.ofNanos(10))),
                new ListListener<SolveQueens.Solution>() {
                    @Override
                    public void found(long number, SolveQueens.Solution solution) {
                        solutions.add(solution);
                    }

                    @Override
                    public void searching(Duration time) {
                        fruitless.add(time);
                    }
                });

        assertThat(solutions).isEmpty();
        assertThat(fruitless).hasSizeGreaterThan(1).isSorted().doesNotHaveDuplicates();
    }

    @Test
    void aBoardPastTheLimitIsRefused() {
        assertThatThrownBy(() -> page(65, 0, 1)).isInstanceOf(BadInputException.class);
    }
}
