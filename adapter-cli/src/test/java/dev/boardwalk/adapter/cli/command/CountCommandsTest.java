package dev.boardwalk.adapter.cli.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.ArgumentMatchers.eq;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import dev.boardwalk.application.model.count.CountResources;
import dev.boardwalk.application.port.in.CountSolutions;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.board.Board;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.queens.QueensProblem;
import java.math.BigInteger;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.mockito.stubbing.Answer;

class CountCommandsTest {
    private final TestCli cli = new TestCli();

    private static Answer<Boolean> counts(Dimensions board, long count) {
        return call -> {
            call.<CountSolutions.Listener>getArgument(1).counted(board, BigInteger.valueOf(count));
            return true;
        };
    }

    @Test
    void queensCountSendsItsOptionsAndPrintsTheBareNumber() {
        when(cli.counting.countQueens(any(), any())).thenAnswer(counts(Dimensions.square(12), 1787));

        TestCli.Result result =
                cli.run("queens count 12 --distinct --scalar --threads 3 --checkpoint saved --timeout 9");

        verify(cli.counting)
                .countQueens(
                        eq(new CountSolutions.QueensRequest(
                                List.of(QueensProblem.empty(12)),
                                true,
                                new CountResources(OptionalInt.of(3), true),
                                Optional.of("saved"),
                                Optional.of(Duration.ofSeconds(9)))),
                        any());
        assertThat(result).isEqualTo(new TestCli.Result(0, "1787\n", ""));
    }

    @Test
    void aRangeIsOneRequestAndItsFinishedCountsSurviveGivingUp() {
        when(cli.counting.countQueens(any(), any())).thenAnswer(call -> {
            call.<CountSolutions.Listener>getArgument(1).counted(Dimensions.square(4), BigInteger.TWO);
            return false;
        });

        TestCli.Result result = cli.run("queens count 4..5");

        verify(cli.counting)
                .countQueens(
                        eq(new CountSolutions.QueensRequest(
                                List.of(QueensProblem.empty(4), QueensProblem.empty(5)),
                                false,
                                CountResources.ANY,
                                Optional.empty(),
                                Optional.empty())),
                        any());
        assertThat(result).isEqualTo(new TestCli.Result(3, "4\t2\n", "Gave up at --timeout, so there is no count.\n"));
    }

    @Test
    void quietHidesNotesButNeitherWarningsNorHowToResume() {
        when(cli.counting.countQueens(any(), any())).thenAnswer(call -> {
            CountSolutions.Listener listener = call.getArgument(1);
            listener.noted(Message.of("count.resuming", 40));
            listener.warned(Message.of("count.not-saved", "disk full"));
            return false;
        });

        assertThat(cli.run("queens count --checkpoint saved").err()).contains("resuming at 40%");
        assertThat(cli.run("queens count --checkpoint saved --quiet").err())
                .contains("disk full", "go on from the checkpoint")
                .doesNotContain("resuming");
    }

    @Test
    void knightCountSendsItsOptionsAndACountOfZeroIsASuccess() {
        Dimensions board = new Dimensions(3, 5);
        when(cli.counting.countTours(any(), any())).thenAnswer(counts(board, 0));

        TestCli.Result result = cli.run("knight count 3x5 --start 0,2 --scratch room --threads 2 --timeout 9");

        verify(cli.counting)
                .countTours(
                        eq(new CountSolutions.ToursRequest(
                                Board.rectangle(board),
                                Optional.of(new Square(0, 2)),
                                false,
                                OptionalInt.of(2),
                                Optional.of("room"),
                                Optional.of(Duration.ofSeconds(9)))),
                        any());
        assertThat(result).isEqualTo(new TestCli.Result(0, "0\n", ""));
    }

    @Test
    void closedToursAreAskedForAndLabelled() {
        Dimensions board = new Dimensions(5, 6);
        when(cli.counting.countTours(any(), any())).thenAnswer(counts(board, 8));

        TestCli.Result result = cli.run("knight count 5x6 --closed --format json");

        verify(cli.counting)
                .countTours(
                        eq(new CountSolutions.ToursRequest(
                                Board.rectangle(board),
                                Optional.empty(),
                                true,
                                OptionalInt.empty(),
                                Optional.empty(),
                                Optional.empty())),
                        any());
        assertThat(result.out()).isEqualTo("{\"rows\":5,\"cols\":6,\"kind\":\"closed\",\"count\":\"8\"}\n");
    }

    @Test
    void aKnightCountThatGivesUpPrintsNoNumber() {
        when(cli.counting.countTours(any(), any())).thenReturn(false);

        assertThat(cli.run("knight count 7"))
                .isEqualTo(new TestCli.Result(3, "", "Gave up at --timeout, so there is no count.\n"));
    }
}
