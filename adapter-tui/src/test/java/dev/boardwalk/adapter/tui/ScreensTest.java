package dev.boardwalk.adapter.tui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import com.googlecode.lanterna.TerminalPosition;
import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.input.KeyType;
import com.googlecode.lanterna.input.MouseAction;
import com.googlecode.lanterna.input.MouseActionType;
import dev.boardwalk.adapter.tui.look.ColourDepth;
import dev.boardwalk.adapter.tui.screen.LaunchOptions;
import dev.boardwalk.adapter.tui.testing.VirtualUser;
import dev.boardwalk.application.port.in.FindTours;
import dev.boardwalk.application.text.Language;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class ScreensTest {
    private static final LaunchOptions CHINESE = TestUi.launch(Language.ZH, ColourDepth.TRUE_COLOUR, false);

    @Test
    void solutionsArePagedAndJumpedTo() {
        try (VirtualUser user = TestUi.start()) {
            user.opens("solutions").sees("1 of 92", "No.1    1 5 8 6 3 7 2 4");
            user.types("12\n")
                    .sees("12 of 92")
                    .presses(KeyType.PageDown, KeyType.ArrowLeft)
                    .sees("21 of 92");
            user.types("93\n").sees("\"93\" is not a number", "21 of 92").hears(1);
            user.presses(KeyType.End).sees("92 of 92", "No.92   8 4 1 3 6 2 7 5");
            user.types("\03310\n700\n").sees("700 of 724", "No.700");
            user.types("\0333\n").sees("3 queens have no solution.");
        }
    }

    @Test
    void aTourShowsItsNumbersAndItsPath() {
        try (VirtualUser user = TestUi.start()) {
            user.opens("tour")
                    .types("0,0\n")
                    .sees("591 squares", "took 527 back", "nearest the edge", "(0,0) (1,2)", "16   45   32");
            user.types("s1,5\n").sees("Warnsdorff", "From (1,5)", "64");
            user.types("\0337\n0,1\n").sees("7x7 has 25 squares");
        }
    }

    @Test
    void aRunawaySearchLeavesTheKeysWorking() {
        try (VirtualUser user = TestUi.start()) {
            user.opens("tour").types("ss1,5\n").sees("plain", "Searching");
            user.types("ss").sees("1,260,474");
        }
    }

    @Test
    void theDistinctSolutionsComeWithTheirFamilies() {
        try (VirtualUser user = TestUi.start()) {
            user.opens("solutions").types("u").sees("1 of 12 distinct", "A family of 8", "▸ as found");
            user.types("10\nr").sees("A family of 4", "▸ rotated right", "4 6 8 2 7 1 3 5");
            user.types("u").sees("1 of 92");
        }
    }

    @Test
    void aRectangleGetsAClosedTourThatIsReplayed() {
        try (VirtualUser user = TestUi.start()) {
            user.types("5x6").opens("tour").types("o0,0\n").sees("auto, closed", "and home", "30");
            assertThat(user.types("p").sees("▄").frame()).doesNotContain("29");
            user.types("\0335").types("\nor").sees("There is no closed tour");
        }
    }

    @Test
    void aCountShowsItsProgressAndCanBeCancelled() {
        try (VirtualUser user = TestUi.start()) {
            user.types("6")
                    .opens("count")
                    .types("\n")
                    .sees("queens", " 4 ")
                    .types("k\n")
                    .sees("9,862");
            user.types("\03321\n\n").sees("░░░", "%").types("c").sees("Cancelled");
            user.types("jj\n").sees("beyond reach");
        }
    }

    @Test
    void helpExplainsTheKeysInChinese() {
        try (VirtualUser user = TestUi.start(ui -> ui.launch = CHINESE)) {
            user.types("\n?").sees("收回最后一步，扣 15 分").types("x").sees("得分：20");
        }
    }

    @ParameterizedTest
    @CsvSource({"tour, 策略：静态权重", "watch-knight, 策略：静态权重", "race, 朴素回溯"})
    void theKnightsStrategiesHaveChineseNames(String program, String name) {
        try (VirtualUser user = TestUi.start(ui -> ui.launch = CHINESE)) {
            assertThat(user.opens(program).types("\n").sees(name).frame())
                    .doesNotContainIgnoringCase("static", "warnsdorff", "plain");
        }
    }

    @Test
    void asciiMeansAscii() {
        try (VirtualUser user =
                TestUi.start(ui -> ui.launch = TestUi.launch(Language.EN, ColourDepth.NO_COLOUR, true))) {
            assertThat(user.types("\n1 1\n3 3\n").sees("! Q !").frame()).matches("\\p{ASCII}+");
        }
    }

    static List<String> programs() {
        return VirtualUser.PROGRAMS;
    }

    @ParameterizedTest
    @MethodSource("programs")
    void everyScreenAndItsHelpKeepToAscii(String program) {
        try (VirtualUser user =
                TestUi.start(ui -> ui.launch = TestUi.launch(Language.EN, ColourDepth.COLOURS_16, true))) {
            user.opens(program).types("\n");
            if (Set.of("puzzle", "regions").contains(program)) {
                // The puzzle is made in the background.
                user.sees("/8");
            }
            assertThat(user.types("ll").sees("? help  Esc back").frame()).matches("\\p{ASCII}+");
            assertThat(user.types("?").sees("Any key closes", "Ctrl-C quits").frame())
                    .matches("\\p{ASCII}+");
        }
    }

    @Test
    void aCrashGivesTheTerminalBackBeforeItIsReported() {
        FindTours broken = mock(FindTours.class);
        when(broken.find(any())).thenThrow(new IllegalStateException("broken"));
        try (VirtualUser user = TestUi.start(ui -> ui.touring = broken)) {
            user.opens("tour").types("r");

            assertThatThrownBy(user.interrupted::join).hasRootCauseMessage("broken");
            assertThat(user.closed).isTrue();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "game, 8, '1 1/3 3/'",
        "game, 26, ''",
        "solutions, 8, ''",
        "solutions, 20, ''",
        "tour, 8, 'r'",
        "tour, 30, 'sr'",
        "puzzle, 8, '/'",
        "regions, 8, '/'",
        "regions, 16, '/'",
        "regions, 8, '4r-a4b4c4d4/'",
        "knight-game, 9x26, '/'",
        "watch-queens, 1, ''",
        "watch-queens, 40, ' '",
        "watch-knight, 30, '/ '",
        "race, 5, '/'",
        "race, 40, '/'",
        "count, 5, ''",
        "shape, 8, 'k/'",
        "shape, 30, 'k/'",
        "watch-queens, 8, 's'",
        "watch-queens, 8, 'sss'",
        "watch-queens, 2, 'ssssss'",
        "watch-queens, 40, 'S'",
        "scores, 8, ''",
        "settings, 8, ''"
    })
    void randomKeysClicksAndResizesNeverCrashAScreen(String program, String size, String opening)
            throws InterruptedException {
        SplittableRandom random = new SplittableRandom((program + size + opening).hashCode());
        try (VirtualUser user = TestUi.start(ui -> ui.launch = random.nextBoolean() ? ui.launch : CHINESE)) {
            user.types(size).opens(program).types(opening.replace('/', '\n'));
            String keys = "0123456789 ,.hjklynursx?!\tacbpo+-中\n\n\n";
            for (int round = 0; round < 40; round++) {
                user.terminal.setTerminalSize(new TerminalSize(1 + random.nextInt(150), 1 + random.nextInt(50)));
                for (int key = 0; key < 5; key++) {
                    user.types(String.valueOf(keys.charAt(random.nextInt(keys.length()))));
                }
                user.terminal.addInput(new MouseAction(
                        MouseActionType.CLICK_DOWN, 1, new TerminalPosition(random.nextInt(80), random.nextInt(24))));
                Thread.sleep(15);
            }
            user.terminal.setTerminalSize(new TerminalSize(80, 24));
            user.sees("Esc").close();

            assertThat(user.interrupted.join()).isTrue();
            assertThat(user.closed).isTrue();
        }
    }
}
