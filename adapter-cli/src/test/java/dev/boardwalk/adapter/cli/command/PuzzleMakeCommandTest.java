package dev.boardwalk.adapter.cli.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.ArgumentMatchers.eq;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import dev.boardwalk.application.model.puzzle.Puzzle;
import dev.boardwalk.application.port.in.GeneratePuzzles;
import dev.boardwalk.application.testing.StandardGames;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.deduction.Level;
import dev.boardwalk.domain.queens.QueensProblem;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class PuzzleMakeCommandTest {
    private static final Puzzle PUZZLE =
            new Puzzle(StandardGames.QUEENS, QueensProblem.empty(6).withGiven(List.of(new Square(5, 4))), Level.HARD);

    private final TestCli cli = new TestCli();

    private void generatorMakesOnePuzzle() {
        when(cli.generator.make(any(), any())).thenAnswer(call -> {
            call.<Consumer<Puzzle>>getArgument(1).accept(PUZZLE);
            return true;
        });
    }

    @Test
    void oneEasyPuzzleOnAChessboardIsTheDefaultAndGivingUpExitsWithThree() {
        when(cli.generator.make(any(), any())).thenReturn(false);

        TestCli.Result result = cli.run("queens puzzle");

        verify(cli.generator)
                .make(
                        eq(new GeneratePuzzles.Request(
                                StandardGames.QUEENS, 8, Level.EASY, 1, OptionalLong.empty(), Optional.empty())),
                        any());
        assertThat(result.exit()).isEqualTo(3);
        assertThat(result.err()).contains("Gave up");
    }

    @Test
    void aPuzzleIsPrintedWithItsId() {
        generatorMakesOnePuzzle();

        assertThat(cli.run("queens puzzle 6 --format json"))
                .isEqualTo(new TestCli.Result(
                        0, "{\"id\":\"6-zj-\",\"n\":6,\"level\":\"hard\",\"given\":[[5,4]],\"blocked\":[]}\n", ""));
    }

    @Test
    void theOptionsBecomeTheRequestAndTooFewPuzzlesAreOnlyAWarning() {
        generatorMakesOnePuzzle();

        TestCli.Result result = cli.run("queens puzzle 6 --level hard --count 5 --seed 7 --timeout 9");

        verify(cli.generator)
                .make(
                        eq(new GeneratePuzzles.Request(
                                StandardGames.QUEENS,
                                6,
                                Level.HARD,
                                5,
                                OptionalLong.of(7),
                                Optional.of(Duration.ofSeconds(9)))),
                        any());
        assertThat(result.exit()).isZero();
        assertThat(result.out()).contains("6-zj-");
        assertThat(result.err()).startsWith("Only ");
    }
}
