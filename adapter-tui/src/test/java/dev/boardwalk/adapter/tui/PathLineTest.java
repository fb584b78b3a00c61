package dev.boardwalk.adapter.tui;

import static org.assertj.core.api.Assertions.assertThat;

import com.googlecode.lanterna.TextCharacter;
import dev.boardwalk.adapter.tui.look.ColourDepth;
import dev.boardwalk.adapter.tui.testing.VirtualUser;
import dev.boardwalk.application.text.Language;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PathLineTest {
    private static long braille(String frame) {
        return frame.chars()
                .filter(character ->
                        Character.UnicodeBlock.BRAILLE_PATTERNS.equals(Character.UnicodeBlock.of(character)))
                .count();
    }

    @ParameterizedTest
    @CsvSource({
        "tour, '#0,0/', 'From (0,0)'",
        "knight-game, '0,0/1,2/2,4/4,5/', 'Square 5 of'",
        "watch-knight, '0,0/n', 'found 1'",
        "race, '/n', 'Finished first'",
        "shape, t, 'There is a tour'"
    })
    void everyScreenWithAPathDrawsItsLineUntilNumbersAreAskedFor(String program, String keys, String shown) {
        try (VirtualUser user = TestUi.start()) {
            user.opens(program).types(keys.replace('/', '\n')).sees(shown, "# numbers");
            assertThat(braille(user.frame())).isGreaterThan(10);
            assertThat(braille(user.types("#").sees("# line").frame())).isZero();
        }
    }

    @Test
    void aJumpIsAStraightLineFromItsStartToTheKnight() {
        try (VirtualUser user = TestUi.start()) {
            String frame = user.opens("knight-game")
                    .types("0,0\n1,2\n")
                    .sees("Square 3 of")
                    .frame();
            // Each line of text holds a part of the line, and each part begins further to the right.
            assertThat(frame.lines()
                            .filter(line -> braille(line) > 0)
                            .map(line -> line.split("\\p{InBraillePatterns}", -1)[0].length()))
                    .hasSize(3)
                    .startsWith(5)
                    .isSorted()
                    .doesNotHaveDuplicates();
        }
    }

    @Test
    void theLineChangesColourFromStartToEnd() {
        try (VirtualUser user = TestUi.start()) {
            user.opens("tour").types("#0,0\n").sees("From (0,0)");
            assertThat(IntStream.range(0, 80 * 24)
                            .mapToObj(index -> user.terminal.getCharacter(index % 80, index / 80))
                            .filter(character -> braille(character.getCharacterString()) == 1)
                            .map(TextCharacter::getForegroundColor)
                            .distinct())
                    .hasSizeGreaterThanOrEqualTo(8);
        }
    }

    @ParameterizedTest
    @CsvSource({"COLOURS_256, true", "NO_COLOUR, false"})
    void asciiAndPlainTerminalsKeepTheNumbers(ColourDepth depth, boolean ascii) {
        try (VirtualUser user = TestUi.start(ui -> ui.launch = TestUi.launch(Language.EN, depth, ascii))) {
            String frame =
                    user.opens("tour").types("0,0\n").sees(" 16 ", " 45 ").frame();
            assertThat(braille(frame)).isZero();
            assertThat(frame).doesNotContain("# numbers");
        }
    }
}
