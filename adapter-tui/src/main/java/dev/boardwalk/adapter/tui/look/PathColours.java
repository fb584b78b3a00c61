package dev.boardwalk.adapter.tui.look;

import com.googlecode.lanterna.TextColor;
import java.util.List;

/** Holds the colours that the knight's path runs through, from green at its start to orange at its end. */
final class PathColours {
    private static final List<ThemeColour> ON_DARK = List.of(
            new ThemeColour(0x5fff5f, 83, TextColor.ANSI.GREEN_BRIGHT),
            new ThemeColour(0x00ffaf, 49, TextColor.ANSI.GREEN_BRIGHT),
            new ThemeColour(0x00ffff, 51, TextColor.ANSI.CYAN_BRIGHT),
            new ThemeColour(0x5fd7ff, 81, TextColor.ANSI.CYAN_BRIGHT),
            new ThemeColour(0xafafff, 147, TextColor.ANSI.CYAN_BRIGHT),
            new ThemeColour(0xff87ff, 213, TextColor.ANSI.MAGENTA_BRIGHT),
            new ThemeColour(0xff8787, 210, TextColor.ANSI.MAGENTA_BRIGHT),
            new ThemeColour(0xffaf00, 214, TextColor.ANSI.YELLOW_BRIGHT));

    private static final List<ThemeColour> ON_LIGHT = List.of(
            new ThemeColour(0x005f00, 22, TextColor.ANSI.BLACK),
            new ThemeColour(0x005f5f, 23, TextColor.ANSI.BLACK),
            new ThemeColour(0x005faf, 25, TextColor.ANSI.BLUE),
            new ThemeColour(0x0000d7, 20, TextColor.ANSI.BLUE),
            new ThemeColour(0x5f00d7, 56, TextColor.ANSI.BLUE),
            new ThemeColour(0x870087, 90, TextColor.ANSI.MAGENTA),
            new ThemeColour(0xaf005f, 125, TextColor.ANSI.MAGENTA),
            new ThemeColour(0xaf0000, 124, TextColor.ANSI.RED));

    private PathColours() {}

    /** Returns the colour at a share of the path, from 0 to 1, that can be seen on the background. */
    static ThemeColour at(double share, ThemeColour background) {
        List<ThemeColour> colours = background.isDark() ? ON_DARK : ON_LIGHT;
        return colours.get(Math.min(colours.size() - 1, (int) (share * colours.size())));
    }
}
