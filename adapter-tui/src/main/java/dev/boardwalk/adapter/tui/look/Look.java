package dev.boardwalk.adapter.tui.look;

import dev.boardwalk.application.port.out.Settings;
import java.util.EnumSet;
import java.util.Set;

/** The theme, and what the terminal can show of it. */
public record Look(Settings.Theme theme, Depth depth, boolean ascii) {
    private static final Set<Ink> BOLD =
            EnumSet.of(Ink.STRONG, Ink.ACCENT, Ink.GOOD, Ink.BAD, Ink.BAR_KEY, Ink.SELECTED, Ink.BAD_SQUARE);
    private static final Set<Ink> REVERSED_WITHOUT_COLOUR =
            EnumSet.of(Ink.BAR, Ink.BAR_KEY, Ink.SELECTED, Ink.CURSOR_SQUARE);

    public Style style(Ink ink) {
        Palette palette = Palette.of(theme);
        // With 16 colours, many terminals show bold as a brighter colour, which turns black to grey.
        boolean bold = BOLD.contains(ink) && depth != Depth.COLOURS_16;
        return new Style(
                palette.ink(ink).at(depth),
                palette.paper(ink).at(depth),
                bold,
                !hasColour() && REVERSED_WITHOUT_COLOUR.contains(ink));
    }

    public String glyph(Glyph glyph) {
        return ascii ? glyph.ascii : glyph.unicode;
    }

    public boolean hasColour() {
        return depth != Depth.NO_COLOUR;
    }

    /** Whether a cell can be split into an upper and a lower colour. */
    public boolean hasHalfBlocks() {
        return !ascii && hasColour();
    }
}
