package dev.boardwalk.adapter.cli.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.ArgumentMatchers.anyLong;
import static org.mockito.ArgumentMatchers.eq;
import static org.mockito.ArgumentMatchers.same;
import static org.mockito.Mockito.doReturn;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.never;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.verifyNoInteractions;
import static org.mockito.Mockito.when;

import dev.boardwalk.application.model.trace.Step;
import dev.boardwalk.application.model.trace.SteppedSearch;
import dev.boardwalk.application.model.trace.StrategyChoice;
import dev.boardwalk.application.port.in.FindTours;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Reason;
import dev.boardwalk.domain.board.Board;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.knight.MoveOrder;
import dev.boardwalk.domain.knight.TourProblem;
import dev.boardwalk.domain.queens.QueensProblem;
import dev.boardwalk.domain.search.Outcome;
import dev.boardwalk.domain.search.StepKind;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class TraceCommandsTest {
    private static final Square CORNER = new Square(0, 0);

    private final TestCli cli = new TestCli();
    private final SteppedSearch<?> search = mock(SteppedSearch.class);

    @BeforeEach
    void offerSearches() {

        doReturn(search).when(cli.tracing).queens(any(), any());
        doReturn(search).when(cli.tracing).knight(any(), any(), any());
    }

    private void tracerTakesOneStep(boolean inTime) {
        when(cli.tracing.trace(any(), anyLong(), any(), any())).thenAnswer(call -> {
            call.<Consumer<Step>>getArgument(3)
                    .accept(Step.of(1, StepKind.PLACE, CORNER, 1, Message.of("list.one", "why")));
            return inTime;
        });
    }

    @Test
    void queensTraceRunsTheChosenStrategyAndPrintsEachStep() {
        tracerTakesOneStep(true);

        TestCli.Result result = cli.run("queens trace 6 --given 1,1 --strategy fewest-first --limit 20 --timeout 9");

        verify(cli.tracing)
                .queens(QueensProblem.empty(6).withGiven(List.of(CORNER)), StrategyChoice.named("fewest-first"));
        verify(cli.tracing).trace(same(search), eq(20L), eq(Optional.of(Duration.ofSeconds(9))), any());
        assertThat(result.exit()).isZero();
        assertThat(result.out()).isEqualToNormalizingWhitespace("1 1 place why");
    }

    @Test
    void theFirstStrategyIsTheDefaultAndGivingUpExitsWithThree() {
        tracerTakesOneStep(false);

        TestCli.Result result = cli.run("queens trace");

        verify(cli.tracing).queens(QueensProblem.empty(8), StrategyChoice.named("backtracking"));
        verify(cli.tracing).trace(same(search), eq(Long.MAX_VALUE), eq(Optional.empty()), any());
        assertThat(result.exit()).isEqualTo(3);
        assertThat(result.err()).contains("Gave up");
    }

    @Test
    void anUnknownStrategyIsAnsweredWithTheKnownOnes() {
        TestCli.Result result = cli.run("queens trace --strategy third");

        verify(cli.tracing, never()).queens(any(), any());
        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.err()).contains("backtracking", "fewest-first");
    }

    @Test
    void knightTraceSearchesFromTheStartThatTheFinderPicks() {
        Dimensions board = new Dimensions(5, 6);
        when(cli.touring.start(TourProblem.anyTour(board), Optional.empty())).thenReturn(new Outcome.Found<>(CORNER));
        tracerTakesOneStep(true);

        TestCli.Result result = cli.run("knight trace 5x6 --strategy plain --limit 1 --format json");

        verify(cli.tracing).knight(Board.rectangle(board), CORNER, MoveOrder.PLAIN);
        verify(cli.tracing).trace(same(search), eq(1L), eq(Optional.empty()), any());
        assertThat(result)
                .isEqualTo(new TestCli.Result(
                        0,
                        "{\"step\":1,\"action\":\"place\",\"square\":[0,0],\"depth\":1}\n",
                        "Totals: steps 1, placed 1.\n"));
    }

    @Test
    void aStartWithoutATourIsNotTraced() {
        Reason why = Reason.of("exhausted", "no-tour.exhausted", Dimensions.square(4));
        when(cli.touring.start(TourProblem.anyTour(Dimensions.square(4)).from(CORNER), Optional.empty()))
                .thenReturn(new Outcome.Impossible<>(new FindTours.Refusal(why, Optional.empty())));

        TestCli.Result result = cli.run("knight trace 4 --start 0,0 --format json");

        verifyNoInteractions(cli.tracing);
        assertThat(result.exit()).isEqualTo(1);
        assertThat(result.out()).startsWith("{\"result\":\"impossible\",\"reason\":\"exhausted\"");
    }
}
