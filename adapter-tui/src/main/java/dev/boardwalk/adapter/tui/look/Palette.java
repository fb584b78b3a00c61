package dev.boardwalk.adapter.tui.look;

import static com.googlecode.lanterna.TextColor.ANSI.BLACK;
import static com.googlecode.lanterna.TextColor.ANSI.BLACK_BRIGHT;
import static com.googlecode.lanterna.TextColor.ANSI.BLUE;
import static com.googlecode.lanterna.TextColor.ANSI.CYAN;
import static com.googlecode.lanterna.TextColor.ANSI.CYAN_BRIGHT;
import static com.googlecode.lanterna.TextColor.ANSI.GREEN_BRIGHT;
import static com.googlecode.lanterna.TextColor.ANSI.MAGENTA_BRIGHT;
import static com.googlecode.lanterna.TextColor.ANSI.RED;
import static com.googlecode.lanterna.TextColor.ANSI.RED_BRIGHT;
import static com.googlecode.lanterna.TextColor.ANSI.WHITE;
import static com.googlecode.lanterna.TextColor.ANSI.WHITE_BRIGHT;
import static com.googlecode.lanterna.TextColor.ANSI.YELLOW;
import static com.googlecode.lanterna.TextColor.ANSI.YELLOW_BRIGHT;

import dev.boardwalk.application.model.settings.Settings;

/**
 * Holds the colours of one theme, and gives each {@link StyleRole} its foreground and background.
 *
 * @param plain the board's ordinary squares
 * @param shaded squares that are out of play, such as attacked ones
 * @param underPath the squares under the line of the knight's path
 */
record Palette(Page page, Squares plain, Squares shaded, Squares underPath) {
    private static final ThemeColour PIECE = new ThemeColour(0x1b1713, 16, BLACK);
    private static final ThemeColour PURE_WHITE = new ThemeColour(0xffffff, 231, WHITE_BRIGHT);
    private static final ThemeColour PURE_BLACK = new ThemeColour(0x000000, 16, BLACK);
    private static final ThemeColour CURSOR = new ThemeColour(0x6db7e8, 74, CYAN_BRIGHT);
    private static final ThemeColour GOOD = new ThemeColour(0x93d183, 114, GREEN_BRIGHT);
    private static final ThemeColour WARNING = new ThemeColour(0xf7b23c, 214, MAGENTA_BRIGHT);
    private static final ThemeColour BAD = new ThemeColour(0xc42f2a, 160, RED);
    private static final ThemeColour GIVEN = new ThemeColour(0x24508f, 25, BLUE);
    private static final ThemeColour BLOCKED = new ThemeColour(0x58534e, 240, BLACK);
    private static final ThemeColour BLOCKED_MARK = new ThemeColour(0xe4dfd7, 254, WHITE);

    /** The crosses on shaded squares are drawn in this, so that the queens stand out among them. */
    static final ThemeColour FAINT_MARK = new ThemeColour(0x45413c, 238, BLACK);

    private static final Palette DARK = new Palette(
            new Page(
                    new ThemeColour(0x1c1b1f, 234, BLACK),
                    new ThemeColour(0xd9d5ce, 252, WHITE),
                    new ThemeColour(0x98938b, 246, WHITE),
                    PURE_WHITE,
                    new ThemeColour(0xf5cd62, 221, YELLOW_BRIGHT),
                    new ThemeColour(0x93d183, 114, GREEN_BRIGHT),
                    new ThemeColour(0xff8f85, 210, RED_BRIGHT),
                    new ThemeColour(0x36343b, 237, BLUE)),
            new Squares(new ThemeColour(0xecdab9, 187, WHITE), new ThemeColour(0xb58b62, 137, YELLOW)),
            new Squares(new ThemeColour(0xb0aaa0, 248, BLACK_BRIGHT), new ThemeColour(0x918a81, 245, BLACK_BRIGHT)),
            new Squares(new ThemeColour(0x302e35, 236, BLACK), new ThemeColour(0x0b0b0d, 232, BLACK)));
    private static final Palette LIGHT = new Palette(
            new Page(
                    new ThemeColour(0xfbf8f1, 231, WHITE_BRIGHT),
                    new ThemeColour(0x34302b, 236, BLACK),
                    new ThemeColour(0x6d665c, 241, BLACK),
                    PURE_BLACK,
                    new ThemeColour(0x1d4f91, 25, BLUE),
                    new ThemeColour(0x1f6b2a, 22, BLUE),
                    new ThemeColour(0xb3261e, 124, RED),
                    new ThemeColour(0xe6dfd0, 253, WHITE)),
            new Squares(new ThemeColour(0xf0e2c4, 223, WHITE), new ThemeColour(0xc9a47a, 180, YELLOW)),
            new Squares(new ThemeColour(0xc8c3ba, 251, BLACK_BRIGHT), new ThemeColour(0xaaa399, 248, BLACK_BRIGHT)),
            new Squares(new ThemeColour(0xc9dcf5, 153, CYAN_BRIGHT), new ThemeColour(0xa9c2e6, 111, CYAN_BRIGHT)));
    private static final Palette CONTRAST = new Palette(
            new Page(
                    PURE_BLACK,
                    PURE_WHITE,
                    PURE_WHITE,
                    PURE_WHITE,
                    new ThemeColour(0xffff00, 226, YELLOW_BRIGHT),
                    new ThemeColour(0x5fff5f, 83, GREEN_BRIGHT),
                    new ThemeColour(0xffafaf, 217, YELLOW_BRIGHT),
                    new ThemeColour(0x000087, 18, BLUE)),
            new Squares(PURE_WHITE, new ThemeColour(0xa8a8a8, 248, WHITE)),
            new Squares(new ThemeColour(0xd7afff, 183, CYAN), new ThemeColour(0xaf87d7, 140, CYAN)),
            new Squares(new ThemeColour(0x303030, 236, BLACK), PURE_BLACK));

    record Squares(ThemeColour light, ThemeColour dark) {}

    /** The colours of everything but the board's squares. */
    record Page(
            ThemeColour background,
            ThemeColour text,
            ThemeColour faint,
            ThemeColour strong,
            ThemeColour accent,
            ThemeColour good,
            ThemeColour bad,
            ThemeColour bar) {}

    static Palette of(Settings.Theme theme) {
        return switch (theme) {
            case DARK -> DARK;
            case LIGHT -> LIGHT;
            case CONTRAST -> CONTRAST;
        };
    }

    ThemeColour foreground(StyleRole role) {
        return switch (role) {
            case TEXT, BAR, PATH_LIGHT_SQUARE, PATH_DARK_SQUARE -> page.text();
            case FAINT -> page.faint();
            case STRONG -> page.strong();
            case ACCENT, BAR_KEY -> page.accent();
            case GOOD -> page.good();
            case BAD -> page.bad();
            case SELECTED -> page.background();
            case BLOCKED_SQUARE -> BLOCKED_MARK;
            case GIVEN_SQUARE, BAD_SQUARE -> PURE_WHITE;
            case LIGHT_SQUARE,
                    DARK_SQUARE,
                    SHADED_LIGHT_SQUARE,
                    SHADED_DARK_SQUARE,
                    CURSOR_SQUARE,
                    GOOD_SQUARE,
                    WARNING_SQUARE -> PIECE;
        };
    }

    ThemeColour background(StyleRole role) {
        return switch (role) {
            case TEXT, FAINT, STRONG, ACCENT, GOOD, BAD -> page.background();
            case BAR, BAR_KEY -> page.bar();
            case SELECTED -> page.accent();
            case LIGHT_SQUARE -> plain.light();
            case DARK_SQUARE -> plain.dark();
            case SHADED_LIGHT_SQUARE -> shaded.light();
            case SHADED_DARK_SQUARE -> shaded.dark();
            case PATH_LIGHT_SQUARE -> underPath.light();
            case PATH_DARK_SQUARE -> underPath.dark();
            case BLOCKED_SQUARE -> BLOCKED;
            case GIVEN_SQUARE -> GIVEN;
            case CURSOR_SQUARE -> CURSOR;
            case GOOD_SQUARE -> GOOD;
            case WARNING_SQUARE -> WARNING;
            case BAD_SQUARE -> BAD;
        };
    }
}
