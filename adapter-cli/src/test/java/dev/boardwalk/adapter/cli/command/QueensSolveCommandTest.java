package dev.boardwalk.adapter.cli.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.model.UserFile;
import dev.boardwalk.application.model.trace.Tuning;
import dev.boardwalk.application.port.in.SolveQueens;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.queens.NoSolution;
import dev.boardwalk.domain.queens.Placement;
import dev.boardwalk.domain.queens.QueensProblem;
import dev.boardwalk.domain.search.Outcome;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;

class QueensSolveCommandTest {
    private static final Outcome<Placement, NoSolution> FOUND = new Outcome.Found<>(Placement.of(1, 3, 0, 2));

    private final TestCli cli = new TestCli();

    private void solverAnswers(Outcome<Placement, NoSolution> outcome) {
        when(cli.solving.solve(any())).thenReturn(SolveQueens.Report.of(outcome));
    }

    @Test
    void theOptionsBecomeTheRequestAndTheColumnsCountFromOne() {
        solverAnswers(FOUND);

        TestCli.Result result = cli.run("queens solve 4 --given 2,1 --blocked a1 --seed 7 --timeout 0.5");

        verify(cli.solving)
                .solve(new SolveQueens.Request(
                        new QueensProblem(4, List.of(new Square(0, 1)), List.of(new Square(3, 0))),
                        Optional.empty(),
                        Tuning.DEFAULTS,
                        OptionalLong.of(7),
                        false,
                        Optional.of(Duration.ofMillis(500))));
        assertThat(result).isEqualTo(new TestCli.Result(0, "2 4 1 3\n", ""));
    }

    @Test
    void aBoardFileGivesTheSizeAndTheOptionsAddToIt() {
        QueensProblem inFile = new QueensProblem(4, List.of(), List.of(new Square(0, 0)));
        when(cli.boards.fromFile(new UserFile.OnDisk("board.txt"), Limit.CONSTRAINED_SOLVE))
                .thenReturn(inFile);
        solverAnswers(FOUND);

        cli.run("queens solve --board board.txt --given b4");

        verify(cli.solving)
                .solve(new SolveQueens.Request(
                        inFile.withGiven(List.of(new Square(0, 1))),
                        Optional.empty(),
                        Tuning.DEFAULTS,
                        OptionalLong.empty(),
                        false,
                        Optional.empty()));
    }

    @Test
    void anImpossibleBoardExitsWithOneAndItsReason() {
        solverAnswers(new Outcome.Impossible<>(new NoSolution.EmptyRow(2)));

        TestCli.Result result = cli.run("queens solve --format json");

        assertThat(result.exit()).isEqualTo(1);
        assertThat(result.out()).startsWith("{\"n\":8,\"result\":\"impossible\",\"reason\":\"empty-row\"");
        assertThat(result.err()).contains("row 3 has no square left");
    }

    @Test
    void givingUpExitsWithThreeAndPrintsNoBoard() {
        solverAnswers(new Outcome.GaveUp<>());

        TestCli.Result result = cli.run("queens solve");

        assertThat(result.exit()).isEqualTo(3);
        assertThat(result.out()).isEmpty();
        assertThat(result.err()).contains("That proves nothing");
    }
}
