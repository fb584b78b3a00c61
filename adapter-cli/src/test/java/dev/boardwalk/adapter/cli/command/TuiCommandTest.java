package dev.boardwalk.adapter.cli.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.verifyNoInteractions;
import static org.mockito.Mockito.when;

import dev.boardwalk.adapter.cli.io.Streams;
import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.puzzle.BroughtPuzzle;
import dev.boardwalk.application.model.puzzle.Puzzle;
import dev.boardwalk.application.model.puzzle.Variant;
import dev.boardwalk.application.notation.Coords;
import dev.boardwalk.application.testing.StandardGames;
import dev.boardwalk.application.text.Language;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.deduction.Level;
import dev.boardwalk.domain.game.Marks;
import dev.boardwalk.domain.queens.QueensProblem;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

class TuiCommandTest {
    private static final Variant USUAL = new Variant(StandardGames.QUEENS, false);

    private final TestCli cli = new TestCli();

    @Test
    void theOptionsBecomeTheRequest() {
        BroughtPuzzle puzzle = new BroughtPuzzle(
                new Puzzle(
                        StandardGames.QUEENS, QueensProblem.empty(4).withGiven(List.of(new Square(0, 1))), Level.EASY),
                Marks.NONE,
                1);
        when(cli.boards.anyPuzzle("4-b-", USUAL)).thenReturn(puzzle);

        TestCli.Result result = cli.run("tui --window --ascii --puzzle 4-b- --lang zh --coords chess");

        verify(cli.fullScreen)
                .open(new FullScreen.Request(
                        Language.ZH, true, Optional.of(Coords.CHESS), true, true, Optional.of(puzzle)));
        assertThat(result.exit()).isZero();
    }

    @Test
    void anInterruptExitsWith130() {
        when(cli.fullScreen.open(any())).thenReturn(true);

        assertThat(cli.run("tui --window").exit()).isEqualTo(130);
    }

    @Test
    void aBadPuzzleIdOpensNothing() {
        when(cli.boards.anyPuzzle("x", USUAL)).thenThrow(new BadInputException("puzzle.not-an-id", "x"));

        TestCli.Result result = cli.run("tui --window --puzzle x");

        verifyNoInteractions(cli.fullScreen);
        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.err()).startsWith("boardwalk: --puzzle: x is no puzzle ID");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "There the UI always opens in a window.")
    void withoutAWindowBothInputAndOutputMustBeATerminal() {
        assertThat(cli.typing("").run("tui", Streams.Kind.PIPE).exit()).isEqualTo(2);
        assertThat(cli.piping("").run("tui", Streams.Kind.TERMINAL).err()).contains("needs a terminal");
        verifyNoInteractions(cli.fullScreen);

        cli.typing("").run("tui", Streams.Kind.TERMINAL);

        verify(cli.fullScreen)
                .open(new FullScreen.Request(Language.EN, false, Optional.empty(), false, false, Optional.empty()));
    }
}
