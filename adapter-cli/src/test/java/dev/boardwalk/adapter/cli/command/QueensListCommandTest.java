package dev.boardwalk.adapter.cli.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.ArgumentMatchers.eq;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import dev.boardwalk.application.model.list.ListListener;
import dev.boardwalk.application.model.list.ListRange;
import dev.boardwalk.application.model.list.ListResult;
import dev.boardwalk.application.port.in.SolveQueens;
import dev.boardwalk.domain.queens.NoSolution;
import dev.boardwalk.domain.queens.Placement;
import dev.boardwalk.domain.queens.QueensProblem;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;

class QueensListCommandTest {
    private final TestCli cli = new TestCli();

    private void solverLists(long number, SolveQueens.Solution solution, boolean gaveUp) {
        when(cli.solving.list(any(), any())).thenAnswer(call -> {
            call.<ListListener<SolveQueens.Solution>>getArgument(1).found(number, solution);
            return new ListResult<>(number, gaveUp, Optional.empty());
        });
    }

    @Test
    void theOptionsBecomeTheRequestAndEachSolutionIsNumbered() {
        solverLists(2, new SolveQueens.Solution(Placement.of(1, 4, 2, 0, 3), OptionalInt.of(2)), false);

        TestCli.Result result = cli.run("queens list 5 --distinct --offset 1 --limit 3 --timeout 9");

        verify(cli.solving)
                .list(
                        eq(new SolveQueens.ListRequest(
                                QueensProblem.empty(5), true, new ListRange(1, 3), Optional.of(Duration.ofSeconds(9)))),
                        any());
        assertThat(result.exit()).isZero();
        assertThat(result.out()).isEqualToNormalizingWhitespace("No.2 2 5 3 1 4 (2)");
    }

    @Test
    void anEmptyListExitsWithOneAndSaysWhy() {
        when(cli.solving.list(any(), any()))
                .thenReturn(new ListResult<>(0, false, Optional.of(new NoSolution.EmptyColumn(0))))
                .thenReturn(new ListResult<>(92, false, Optional.empty()));

        TestCli.Result impossible = cli.run("queens list");
        TestCli.Result pastTheEnd = cli.run("queens list --offset 92");

        verify(cli.solving)
                .list(
                        eq(new SolveQueens.ListRequest(QueensProblem.empty(8), false, ListRange.ALL, Optional.empty())),
                        any());
        assertThat(impossible.exit()).isEqualTo(1);
        assertThat(impossible.err()).contains("column 1 has no square left");
        assertThat(pastTheEnd.exit()).isEqualTo(1);
        assertThat(pastTheEnd.err()).contains("there are 92 solutions");
    }

    @Test
    void givingUpKeepsWhatWasListedAndSaysThatItIsIncomplete() {
        solverLists(1, new SolveQueens.Solution(Placement.of(1, 3, 0, 2), OptionalInt.empty()), true);

        assertThat(cli.run("queens list 4 --format plain"))
                .isEqualTo(new TestCli.Result(3, "2 4 1 3\n", "Gave up at --timeout. The list is incomplete.\n"));
    }

    @Test
    void aLongFruitlessSearchPointsToSolveOnce() {
        when(cli.solving.list(any(), any())).thenAnswer(call -> {
            ListListener<SolveQueens.Solution> listener = call.getArgument(1);
            listener.searching(Duration.ofSeconds(4));
            listener.searching(Duration.ofSeconds(5));
            return new ListResult<>(0, true, Optional.empty());
        });

        assertThat(cli.run("queens list 60").err()).containsOnlyOnce("boardwalk queens solve");
    }
}
