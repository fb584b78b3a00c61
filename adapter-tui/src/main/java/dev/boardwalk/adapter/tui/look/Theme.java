package dev.boardwalk.adapter.tui.look;

import com.googlecode.lanterna.TextColor;
import java.util.EnumSet;
import java.util.Map;

/** The styles for one depth of colour. */
public enum Theme {
    COLOURS_256,
    COLOURS_16,
    NO_COLOUR;

    public static Theme of(Map<String, String> environment) {
        if (!environment.getOrDefault("NO_COLOR", "").isEmpty()) {
            return NO_COLOUR;
        }
        boolean rich = environment.containsKey("COLORTERM")
                || environment.getOrDefault("TERM", "").matches(".*(256|direct|kitty|alacritty).*");
        return rich ? COLOURS_256 : COLOURS_16;
    }

    public Style style(Ink ink) {
        return switch (this) {
            case COLOURS_256 -> rich(ink);
            case COLOURS_16 -> basic(ink);
            case NO_COLOUR -> plain(ink);
        };
    }

    private static Style rich(Ink ink) {
        return switch (ink) {
            case TEXT -> indexed(252, 234, false);
            case FAINT -> indexed(245, 234, false);
            case STRONG -> indexed(231, 234, true);
            case ACCENT -> indexed(221, 234, true);
            case GOOD -> indexed(114, 234, true);
            case BAD -> indexed(210, 234, true);
            case BAR -> indexed(250, 237, false);
            case BAR_KEY -> indexed(221, 237, true);
            case SELECTED -> indexed(16, 221, true);
            case LIGHT_SQUARE -> indexed(16, 187, false);
            case DARK_SQUARE -> indexed(16, 137, false);
            case CURSOR_SQUARE -> indexed(16, 74, false);
            case GOOD_SQUARE -> indexed(16, 114, false);
            case WARNING_SQUARE -> indexed(16, 214, false);
            case BAD_SQUARE -> indexed(231, 160, true);
        };
    }

    private static Style basic(Ink ink) {
        TextColor black = TextColor.ANSI.BLACK;
        return switch (ink) {
            case TEXT, FAINT -> new Style(TextColor.ANSI.WHITE, black, false, false);
            case STRONG -> new Style(TextColor.ANSI.WHITE, black, true, false);
            case ACCENT -> new Style(TextColor.ANSI.YELLOW, black, true, false);
            case GOOD -> new Style(TextColor.ANSI.GREEN, black, true, false);
            case BAD -> new Style(TextColor.ANSI.RED, black, true, false);
            case BAR -> new Style(TextColor.ANSI.WHITE, TextColor.ANSI.BLUE, false, false);
            case BAR_KEY -> new Style(TextColor.ANSI.YELLOW, TextColor.ANSI.BLUE, true, false);
            case SELECTED, DARK_SQUARE -> new Style(black, TextColor.ANSI.YELLOW, false, false);
            case LIGHT_SQUARE -> new Style(black, TextColor.ANSI.WHITE, false, false);
            case CURSOR_SQUARE -> new Style(black, TextColor.ANSI.CYAN, false, false);
            case GOOD_SQUARE -> new Style(black, TextColor.ANSI.GREEN, false, false);
            case WARNING_SQUARE -> new Style(black, TextColor.ANSI.MAGENTA, false, false);
            case BAD_SQUARE -> new Style(TextColor.ANSI.WHITE, TextColor.ANSI.RED, true, false);
        };
    }

    private static Style plain(Ink ink) {
        boolean bold = EnumSet.of(Ink.STRONG, Ink.ACCENT, Ink.GOOD, Ink.BAD, Ink.BAR_KEY, Ink.BAD_SQUARE)
                .contains(ink);
        boolean reverse = EnumSet.of(Ink.BAR, Ink.BAR_KEY, Ink.SELECTED, Ink.CURSOR_SQUARE)
                .contains(ink);
        return new Style(TextColor.ANSI.DEFAULT, TextColor.ANSI.DEFAULT, bold, reverse);
    }

    private static Style indexed(int ink, int paper, boolean bold) {
        return new Style(new TextColor.Indexed(ink), new TextColor.Indexed(paper), bold, false);
    }
}
