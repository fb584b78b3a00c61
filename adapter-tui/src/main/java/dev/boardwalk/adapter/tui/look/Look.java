package dev.boardwalk.adapter.tui.look;

import dev.boardwalk.application.model.settings.Settings;
import java.util.EnumSet;
import java.util.Set;

/**
 * Picks the styles and symbols to draw with, from the user's theme and from what the terminal can show.
 *
 * <p>A screen asks for a {@link StyleRole}, such as that of bad news, and gets a {@link Style} with real colours. It
 * asks for a {@link Glyph}, such as the queen, and gets ♛, or Q on an ASCII terminal.
 *
 * @param prefersLine whether the user wants the knight's path as a line, and not as numbers alone
 */
public record Look(Settings.Theme theme, ColourDepth depth, boolean ascii, boolean prefersLine) {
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

    public Look(Settings.Theme theme, ColourDepth depth, boolean ascii) {
        this(theme, depth, ascii, /* prefersLine= */ true);
    }

    public Look preferringLine(boolean on) {
        return new Look(theme, depth, ascii, on);
    }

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

    /** Returns the style of the knight's path on a square, at a share of its length from 0 to 1. */
    public Style pathLine(StyleRole square, double share) {
        return style(square)
                .withForeground(PathColours.at(share, Palette.of(theme).background(square))
                        .at(depth))
                .withBold(depth != ColourDepth.COLOURS_16);
    }

    /** Without colour, the line would be lost in the hatching of the dark squares. */
    public boolean drawsPathLine() {
        return prefersLine && hasHalfBlocks();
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
