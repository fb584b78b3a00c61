package dev.boardwalk.adapter.tui.look;

import static org.assertj.core.api.Assertions.assertThat;

import com.googlecode.lanterna.TextColor;
import dev.boardwalk.application.model.settings.Settings;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class LookTest {
    @ParameterizedTest
    @EnumSource(Settings.Theme.class)
    void everyInkCanBeReadAtEveryDepth(Settings.Theme theme) {
        for (ColourDepth depth : List.of(ColourDepth.TRUE_COLOUR, ColourDepth.COLOURS_256, ColourDepth.COLOURS_16)) {
            for (StyleRole ink : StyleRole.values()) {
                Style style = new Look(theme, depth, false).style(ink);
                double one = luminance(style.foreground()) + 0.05;
                double other = luminance(style.background()) + 0.05;
                // The 16 colours are the terminal's to choose, so only a clear difference can be asked for.
                assertThat(Math.max(one / other, other / one))
                        .as("%s in %s", ink, depth)
                        .isGreaterThan(depth == ColourDepth.COLOURS_16 ? 2.5 : 4.5);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "xterm,,,COLOURS_16",
        "xterm-256color,,,COLOURS_256",
        "xterm,truecolor,,TRUE_COLOUR",
        "xterm,truecolor,1,NO_COLOUR"
    })
    void theEnvironmentChoosesTheDepth(String term, String colorTerm, String noColour, ColourDepth depth) {
        Map<String, String> environment = new HashMap<>(Map.of("TERM", term));
        environment.computeIfAbsent("COLORTERM", name -> colorTerm);
        environment.computeIfAbsent("NO_COLOR", name -> noColour);
        assertThat(ColourDepth.of(environment)).isEqualTo(depth);
    }

    /** As the Web Content Accessibility Guidelines define it. */
    private static double luminance(TextColor colour) {
        return 0.2126 * linear(colour.getRed())
                + 0.7152 * linear(colour.getGreen())
                + 0.0722 * linear(colour.getBlue());
    }

    private static double linear(int channel) {
        return channel <= 10 ? channel / 3294.6 : Math.pow((channel / 255.0 + 0.055) / 1.055, 2.4);
    }
}
