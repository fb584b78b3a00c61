package dev.boardwalk.adapter.tui.look;

import dev.boardwalk.application.model.settings.Settings;
import java.util.EnumSet;
import java.util.Set;

/** Picks the styles and symbols to draw with, from the user's theme and from what the terminal can show. */
public record Look(Settings.Theme theme, ColourDepth depth, boolean ascii) {
    private static final Set<StyleRole> BOLD = EnumSet.of(
            StyleRole.STRONG,
            StyleRole.ACCENT,
            StyleRole.GOOD,
            StyleRole.BAD,
            StyleRole.BAR_KEY,
            StyleRole.SELECTED,
            StyleRole.BAD_SQUARE);
    private static final Set<StyleRole> REVERSED_WITHOUT_COLOUR =
            EnumSet.of(StyleRole.BAR, StyleRole.BAR_KEY, StyleRole.SELECTED, StyleRole.CURSOR_SQUARE);

    public Style style(StyleRole role) {
        Palette palette = Palette.of(theme);
        // With 16 colours, many terminals show bold as a brighter colour, which turns black to grey.
        boolean bold = BOLD.contains(role) && depth != ColourDepth.COLOURS_16;
        return new Style(
                palette.foreground(role).at(depth),
                palette.background(role).at(depth),
                bold,
                !hasColour() && REVERSED_WITHOUT_COLOUR.contains(role));
    }

    /** Returns the style of a mark that only says that its square is out of play. */
    public Style faintMark(Style square) {
        return theme == Settings.Theme.CONTRAST ? square : square.withForeground(Palette.FAINT_MARK.at(depth));
    }

    public String glyph(Glyph glyph) {
        return ascii ? glyph.ascii : glyph.unicode;
    }

    public boolean hasColour() {
        return depth != ColourDepth.NO_COLOUR;
    }

    /** Returns whether a character cell can be split into an upper and a lower colour. */
    public boolean hasHalfBlocks() {
        return !ascii && hasColour();
    }
}
