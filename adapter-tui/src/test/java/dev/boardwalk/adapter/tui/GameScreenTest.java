package dev.boardwalk.adapter.tui;

import static org.assertj.core.api.Assertions.assertThat;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.input.KeyType;
import dev.boardwalk.adapter.tui.look.ColourDepth;
import dev.boardwalk.adapter.tui.look.Look;
import dev.boardwalk.adapter.tui.look.StyleRole;
import dev.boardwalk.adapter.tui.testing.VirtualUser;
import dev.boardwalk.application.model.settings.Settings;
import dev.boardwalk.application.testing.MemoryStores;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class GameScreenTest {
    private final VirtualUser user = TestUi.start();

    @AfterEach
    void leave() {
        user.close();
    }

    @Test
    void queensArePlacedByArrowsLettersMouseAndTyping() {
        user.types("\n").presses(KeyType.ArrowRight, KeyType.Enter).sees("1. (2,1)");
        user.types("jll\n").sees("2. (4,2)");
        user.clicks("6", "3").sees("3. (6,3)");
        user.types("h5\n").sees("4. h5");
        user.types("k3 5\n").sees("5. (3,5)", "Score: 70");
    }

    @Test
    void aConflictShowsTheAttackRingsAndOffersTheUndo() {
        user.types("\n1 1\n3 3\n")
                .sees("The queen on (1,1) attacks", "╲", "!▐♛▌!", "(Y/N)", "Score: 30")
                .hears(1);
        user.types("y\n5\n").sees("be from 1 to 2", "How many steps?").hears(2);
        user.types("1\n").sees("Score: 15", "Queen 2 of 8");
    }

    @Test
    void aTypedHintCostsFiveAndMovesTheCursorThere() {
        user.types("4\nb4\nhint\n").sees("row 3 has one safe square", "Score: 25");
        user.types("\n").sees("2. d3");
    }

    @Test
    void leavingByMistakeLosesNothing() {
        user.types("\n1 1\n\033").sees("Go on with your game");
        user.types("\n").sees("Score: 30");
    }

    @Test
    void shadingMarksTheAttackedSquares() {
        assertThat(user.types("6\nb6\n").sees("Score: 30").frame()).doesNotContain("×");
        assertThat(user.types("s").sees("×").frame().chars().filter(symbol -> symbol == '×'))
                .hasSize(15);
    }

    @Test
    void theKnightsGameMarksItsJumpsAndOffersTheUndoAtADeadEnd() {
        user.types("3x4")
                .opens("knight-game")
                .types("1,1\n")
                .sees("No tour starts")
                .hears(1);
        user.types("1,0\n")
                .sees("Square 2 of 12")
                .presses(KeyType.Tab, KeyType.Enter)
                .sees("2. (0,2)");
        user.types("0 3\n").sees("(0,3) is no knight move", "Score: 30").hears(2);
        user.types("2 1\n1 3\n0 1\n2 0\n1 2\n0 0\n")
                .sees("no jump left", "(Y/N)", "Score: 90")
                .hears(3);
        user.types("!").sees("Hint: this cannot", "Score: 85").types("n").sees("You lost. Final score: 85");
        user.types("n").sees("Where does the knight start?");
        user.types("\0338\n0,0\n").sees("Square 2 of 64", "●");
    }

    @Test
    void aTypedUndoTakesBackAsManyAsItSays() {
        user.types("\n1 1\n5 2\n8 3\nundo 2\n").sees("Queen 2 of 8", "undone 2").hears(0);
    }

    @Test
    void aTypedUndoOfTooManyOrNoStepsIsRefusedForFree() {
        user.types("\n1 1\n5 2\n8 3\n").sees("Score: 50");
        user.types("undo 9\n").hears(1).sees("Queen 4 of 8", "Score: 50", "undone 0");
        user.types("undo 0\n").hears(2).sees("Queen 4 of 8", "Score: 50", "undone 0");
        user.types("undo 3\n").sees("Queen 1 of 8", "3 steps");
    }

    @Test
    void aStoppedGameThatIsAbandonedCountsAsLost() {
        MemoryStores stores = new MemoryStores();
        try (VirtualUser player = TestUi.start(ui -> ui.stores = stores)) {
            player.types("\n1 1\n3 3\n").sees("(Y/N)");
            player.terminal.addInput(new KeyStroke('n', true, false));
            player.sees("Queen 1 of 8");
        }
        assertThat(stores.scores().load(warning -> {})).singleElement().matches(score -> !score.won());
    }

    @Test
    void theKnightsJumpsShowTheirExitsAndAHintNamesTheFewest() {
        user.opens("knight-game").types("0,0\n1,2\ns").sees("< 3 >", "< 5 >", "< 7 >");
        user.types("!").sees("fewest onward exits, 3");
    }

    @Test
    void theJumpThatCutsASquareOffIsWarnedOfAtOnce() {
        user.opens("knight-game").types("0,4\n1,2\n3,3\n").sees("Square 4 of");
        assertThat(user.frame()).doesNotContain("cut off");
        user.types("2,1\n4,2\n").sees("(0,0) is cut off", " 0 ! × !");
        assertThat(user.types("u").sees("Undid one step").frame()).doesNotContain("cut off");
    }

    @Test
    void badNewsIsRedAndOnlyGoodNewsIsGreen() {
        Look look = new Look(Settings.Theme.DARK, ColourDepth.COLOURS_256, false);
        assertThat(user.types("4\n1 1\n!").colourOf("Hint: this cannot"))
                .isEqualTo(look.style(StyleRole.BAD).foreground());
        assertThat(user.types("u").colourOf("Undid"))
                .isEqualTo(look.style(StyleRole.TEXT).foreground());
        assertThat(user.types("!").colourOf("Hint: "))
                .isEqualTo(look.style(StyleRole.GOOD).foreground());
    }

    @Test
    void theAxesShowChessNamesBesideTheNumbers() {
        assertThat(user.types("\n2 2\n").sees("1. (2,2)", "a    b    c    d").frame())
                .containsPattern("\n 2 +\\[▐♛▌] +7 ");
    }

    @Test
    void piecesGrowWithTheWindow() {
        user.types("\n1 1\n").sees("[▐♛▌]");
        user.terminal.setTerminalSize(new TerminalSize(160, 50));
        assertThat(user.sees(" ".repeat(50) + "? help", "▄").frame()).doesNotContain("♛");
    }

    @Test
    void aSizeOutOfRangeIsRefusedAtHome() {
        user.types("27\n").sees("from 4 to 26").hears(1);
    }

    @Test
    void aLargeBoardScrollsToTheLatestQueen() {
        user.types("26\n26 26\n").sees("[♛]", "↑←", "25 26");
    }
}
