package dev.boardwalk.adapter.tui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.boardwalk.adapter.tui.testing.VirtualUser;
import dev.boardwalk.application.Deadlines;
import dev.boardwalk.application.model.Machine;
import dev.boardwalk.application.model.puzzle.Puzzle;
import dev.boardwalk.application.model.puzzle.PuzzleType;
import dev.boardwalk.application.port.in.GeneratePuzzles;
import dev.boardwalk.application.puzzle.PuzzleSolver;
import dev.boardwalk.application.testing.StandardGames;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.deduction.Level;
import dev.boardwalk.domain.deduction.PuzzleBoard;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Nothing here presses a key. */
class MouseTest {
    private final VirtualUser user = TestUi.start();

    @AfterEach
    void leave() {
        user.close();
    }

    private void shrinkTo(int size) {
        for (int shown = 8; shown > size; shown--) {
            user.clicksOn("←  " + shown);
        }
        user.sees("←  " + size);
    }

    @Test
    void theQueensGameIsWonAfterAMistakeAndAnUndo() {
        shrinkTo(4);
        user.clicksOn("Queens game").sees("Queen 1 of 4").clicks("1", "1").clicks("2", "2");
        user.clicksOn("Yes, undo").sees("How many steps?").clicksOn(" 1   2 ").sees("Undid one step");
        user.clicksOn("u undo").sees("Queen 1 of 4", "Score: -10");
        user.clicks("2", "1").clicks("4", "2").clicks("1", "3").clicks("3", "4");
        user.sees("You won! Final score: 30", "★ You won ★", "be 60.")
                .clicksOn("Esc back")
                .clicksOn("Esc quit");
        assertThat(user.interrupted.join()).isFalse();
    }

    @Test
    void aStoppedGameIsGivenUp() {
        user.clicksOn("Queens game").sees("Queen 1").clicks("1", "1").clicks("2", "2");
        user.clicksOn("No, give up").sees("You lost").clicksOn("n new").sees("Queen 1 of 8");
    }

    @Test
    void theKnightsGameIsWonOnARectangle() {
        shrinkTo(3);
        user.clicksOn(" x ").sees("x ←  3").clicksOn(" →").sees("←  4");
        user.clicksOn("Knight's game").sees("Where does the knight start?").clicks("0", "1");
        user.sees("Square 2 of 12");
        for (String square : "02 23 11 03 22 01 13 21 00 12 20".split(" ", -1)) {
            user.clicks(square.substring(1), square.substring(0, 1));
        }
        user.sees("You won! Final score: 130", "A perfect game");
    }

    @ParameterizedTest
    @CsvSource({"Queens puzzle, queens", "Region puzzle, regions"})
    void aPuzzleIsSolved(String entry, String code) {
        PuzzleType type = StandardGames.TYPES.withCode(code);
        List<Puzzle> made = new ArrayList<>();
        new TestUi()
                .generator.make(
                        new GeneratePuzzles.Request(type, 8, Level.EASY, 1, OptionalLong.empty(), Optional.empty()),
                        made::add);
        PuzzleBoard board = made.get(0).board();
        user.clicksOn(entry).clicksOn("A new easy puzzle").sees("easy  8x8");
        for (Square queen : new PuzzleSolver(new Deadlines(() -> 0), new Machine(1, 1 << 28), StandardGames.TYPES)
                .solve(board, false, Optional.empty())
                .orElseThrow()
                .solutions()
                .get(0)) {
            if (!board.given().contains(queen)) {
                String column = Integer.toString(queen.col() + 1);
                String row = Integer.toString(queen.row() + 1);
                user.clicks(column, row).clicks(column, row);
            }
        }
        user.sees("Solved in", "★ Well done ★");
    }

    @Test
    void theHelpPressesTheKeysThatTheFooterHasNoRoomFor() {
        assertThat(user.clicksOn("All queens solutions").sees("1 of 92").frame())
                .doesNotContain("Home End");
        user.clicksOn("? help").clicksOn("End   ").sees("92 of 92");
    }

    @Test
    void listsTakeClicksAndTheWheel() {
        user.clicksOn("All queens solutions")
                .clicksOn("No.7 ")
                .sees("7 of 92")
                .scrolls(3)
                .sees("10 of 92");
        user.clicksOn("←→").sees("9 of 92");
        user.clicksOn("r rotate").clicksOn("half round").sees("▸ rotated half round");
    }

    @Test
    void theWheelStopsAtTheEndOfAMenuAndStepsASearch() {
        user.scrolls(40).sees("▸ Settings");
        user.clicksOn("Watch the queens").sees("Press Space").scrolls(5).sees("Step 5");
        user.scrolls(-2).sees("Step 3");
    }
}
