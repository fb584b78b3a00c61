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
import dev.boardwalk.adapter.tui.look.Look;
import dev.boardwalk.adapter.tui.look.Theme;
import dev.boardwalk.adapter.tui.screen.UseCases;
import dev.boardwalk.application.port.in.Touring;
import dev.boardwalk.application.text.Language;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScreensTest {
    private static final Look COLOUR = new Look(Theme.COLOURS_256, false);

    @Test
    void solutionsArePagedAndJumpedTo() {
        try (VirtualUser user = new VirtualUser()) {
            user.types("j\n").sees("1 of 92", "No.1    1 5 8 6 3 7 2 4");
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
        try (VirtualUser user = new VirtualUser()) {
            user.types("k\n0,0\n").sees("591", "(0,0) (1,2)", "16   45   32");
            user.types("s1,5\n").sees("warnsdorff", "From (1,5)", "64");
            user.types("\0337\n0,1\n").sees("7x7 has 25 squares");
        }
    }

    @Test
    void aRunawaySearchLeavesTheKeysWorking() {
        try (VirtualUser user = new VirtualUser()) {
            user.types("k\nss1,5\n").sees("plain", "Searching");
            user.types("s").sees("1,260,474");
        }
    }

    @Test
    void helpExplainsTheKeysInChinese() {
        try (VirtualUser user = new VirtualUser(VirtualUser.REAL, Language.ZH, COLOUR)) {
            user.types("\n?").sees("收回最后一个皇后，扣 15 分").types("x").sees("得分：20");
        }
    }

    @Test
    void asciiMeansAscii() {
        try (VirtualUser user = new VirtualUser(VirtualUser.REAL, Language.EN, new Look(Theme.NO_COLOUR, true))) {
            assertThat(user.types("\n1 1\n3 3\n").sees("!Q!").frame()).matches("\\p{ASCII}+");
        }
    }

    @Test
    void aCrashGivesTheTerminalBackBeforeItIsReported() {
        Touring broken = mock(Touring.class);
        when(broken.find(any())).thenThrow(new IllegalStateException("broken"));
        UseCases real = VirtualUser.REAL;
        try (VirtualUser user = new VirtualUser(
                new UseCases(real.playing(), real.solving(), real.counting(), broken), Language.EN, COLOUR)) {
            user.types("k\nr");

            assertThatThrownBy(user.interrupted::join).hasRootCauseMessage("broken");
            assertThat(user.closed).isTrue();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n1 1\n3 3\n", "26\n", "j\n", "j20\n", "k\nr", "k30\nsr"})
    void randomKeysClicksAndResizesNeverCrashAScreen(String opening) throws InterruptedException {
        SplittableRandom random = new SplittableRandom(opening.hashCode());
        try (VirtualUser user =
                new VirtualUser(VirtualUser.REAL, random.nextBoolean() ? Language.EN : Language.ZH, COLOUR)) {
            user.types(opening);
            String keys = "0123456789 ,.hjklynurs?!ac中\n\n\n";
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
            user.sees("Boardwalk").close();

            assertThat(user.interrupted.join()).isTrue();
        }
    }
}
