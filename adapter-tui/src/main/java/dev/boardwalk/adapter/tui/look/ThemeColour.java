package dev.boardwalk.adapter.tui.look;

import com.googlecode.lanterna.TextColor;

/**
 * One colour of a theme, for terminals with full colour, 256 colours and 16 colours. All three are given, because the
 * nearest match in a small palette is often ugly.
 */
record ThemeColour(int rgb, int indexed, TextColor.ANSI basic) {
    /** The eye judges brightness mostly by the green in a colour. */
    boolean isDark() {
        return ((rgb >> 8) & 0xFF) < 0x70;
    }

    TextColor at(ColourDepth depth) {
        return switch (depth) {
            case TRUE_COLOUR -> new TextColor.RGB(rgb >> 16, (rgb >> 8) & 0xFF, rgb & 0xFF);
            case COLOURS_256 -> new TextColor.Indexed(indexed);
            case COLOURS_16 -> basic;
            case NO_COLOUR -> TextColor.ANSI.DEFAULT;
        };
    }
}
