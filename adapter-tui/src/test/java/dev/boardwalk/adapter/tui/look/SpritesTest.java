package dev.boardwalk.adapter.tui.look;

import static org.assertj.core.api.Assertions.assertThat;

import dev.boardwalk.application.model.settings.Settings;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class SpritesTest {
    private static final Look LOOK = new Look(Settings.Theme.DARK, ColourDepth.COLOURS_256, false);

    private static List<String> picture(Glyph glyph, int height) {
        return Sprites.of(glyph, 2 * height + 1, height, LOOK).orElseThrow();
    }

    private static int pixels(Glyph glyph, int height) {
        return String.join("", picture(glyph, height))
                .chars()
                .map(block -> block == '█' ? 2 : block == ' ' ? 0 : 1)
                .sum();
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 5, 6, 7})
    void inALargeSquareEveryMarkIsAPictureThatFitsAndIsLighterThanAQueen(int height) {
        for (Glyph mark : List.of(Glyph.ATTACKED, Glyph.TARGET, Glyph.BLOCKED, Glyph.RISING, Glyph.HORIZONTAL)) {
            assertThat(picture(mark, height))
                    .hasSizeLessThanOrEqualTo(height)
                    .allMatch(line -> line.length() <= 2 * height + 1);
            assertThat(pixels(mark, height)).as("%s", mark).isBetween(2, pixels(Glyph.QUEEN, height) - 1);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"QUEEN", "KNIGHT"})
    void aPieceGrowsWithItsSquare(Glyph piece) {
        assertThat(IntStream.rangeClosed(3, 6).mapToObj(height -> pixels(piece, height)))
                .isSorted()
                .doesNotHaveDuplicates();
    }
}
