package dev.boardwalk.adapter.tui;

import static org.assertj.core.api.Assertions.assertThat;

import com.googlecode.lanterna.input.KeyType;
import dev.boardwalk.adapter.tui.testing.VirtualUser;
import org.junit.jupiter.api.Test;

/** What a student sees first, and how a run on the screen is repeated. */
class CourseDefaultsTest {
    @Test
    void aTourOpensOnItsNumbersWhereTheyFitAndAnswersInTheNotationTyped() {
        try (VirtualUser user = TestUi.start()) {
            user.opens("tour")
                    .types("a8\n")
                    .sees("16   45   32", "From a8")
                    .types("0,0\n")
                    .sees("From (0,0)");
            user.types("\03320\n").sees("20x20", "# numbers");
        }
    }

    @Test
    void theKnightIsAskedForTheNumberThatItsSquareWillShow() {
        try (VirtualUser user = TestUi.start()) {
            user.opens("knight-game")
                    .types("\n")
                    .sees("Square 2 of 64")
                    .types("b6\n")
                    .sees("Square 3 of 64", "2. b6");
        }
    }

    @Test
    void aWatchedRunShowsItsOptionsAndTakesOthers() {
        try (VirtualUser user = TestUi.start()) {
            user.opens("watch-queens").types("sss").sees("--seed 1 --sideways 0 --restarts 0");
            user.types("e --cooling 1\n")
                    .sees("\"--cooling\" is not an option")
                    .types("\033e --seed 7 --sideways x\n")
                    .sees("--sideways cannot be");
            user.presses(KeyType.Backspace)
                    .types("9\n")
                    .sees("--seed 7 --sideways 9 --restarts 0")
                    .types("y")
                    .sees("Copied");
            assertThat(user.copied)
                    .containsExactly(
                            "boardwalk queens trace 8 --strategy hill-climbing --seed 7 --sideways 9 --restarts 0");
        }
    }
}
