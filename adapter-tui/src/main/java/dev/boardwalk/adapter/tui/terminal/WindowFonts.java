package dev.boardwalk.adapter.tui.terminal;

import com.googlecode.lanterna.terminal.swing.AWTTerminalFontConfiguration;
import com.googlecode.lanterna.terminal.swing.SwingTerminalFontConfiguration;
import dev.boardwalk.application.model.MachineException;
import dev.boardwalk.application.text.Message;
import java.awt.Font;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Chooses the window's fonts. Each character is drawn in the first font that has it. */
final class WindowFonts {
    private static final int SIZE = 15;

    /**
     * In a Chinese locale, Java's own "Monospaced" is a Chinese font. Its ×, arrows and blocks are two cells wide, and
     * the window cuts each in half. So one of these Latin fonts goes first.
     */
    private static final List<String> LATIN = List.of(
            "DejaVu Sans Mono",
            "Cascadia Mono",
            "Menlo",
            "Consolas",
            "Liberation Mono",
            "Noto Sans Mono",
            "Courier New");

    private static final List<String> CHINESE = List.of("NSimSun", "Noto Sans Mono CJK SC", "WenQuanYi Micro Hei Mono");

    private WindowFonts() {}

    static boolean canShow(char character) {
        return Stream.of(monospacedFonts()).anyMatch(font -> font.canDisplay(character));
    }

    /** "Monospaced" comes last, and falls back on the system's other fonts for whatever is still missing. */
    static Font[] monospacedFonts() {
        return AWTTerminalFontConfiguration.filterMonospaced(Stream.of(
                        firstInstalled(LATIN),
                        firstInstalled(CHINESE),
                        Optional.of(new Font(Font.MONOSPACED, Font.PLAIN, SIZE)))
                .flatMap(Optional::stream)
                .toArray(Font[]::new));
    }

    /** Java gives a font that is not installed another family. */
    private static Optional<Font> firstInstalled(List<String> names) {
        return names.stream()
                .map(name -> new Font(name, Font.PLAIN, SIZE))
                .filter(font -> font.getFamily(Locale.ENGLISH).equals(font.getName()))
                .findFirst();
    }

    static SwingTerminalFontConfiguration choose() {
        return configure(WindowFonts::monospacedFonts);
    }

    static SwingTerminalFontConfiguration configure(Supplier<Font[]> fonts) {
        try {
            return new SwingTerminalFontConfiguration(
                    true, AWTTerminalFontConfiguration.BoldMode.EVERYTHING_BUT_SYMBOLS, fonts.get());
        } catch (RuntimeException | InternalError e) {
            // Lanterna refuses a list without a monospaced font, and Java itself fails if there is no font at all.
            throw new MachineException(Message.of("window.no-font"), e);
        }
    }
}
