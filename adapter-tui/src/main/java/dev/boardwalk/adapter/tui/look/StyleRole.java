package dev.boardwalk.adapter.tui.look;

/** What a piece of text is for, which a theme turns into a style. */
public enum StyleRole {
    TEXT,
    FAINT,
    STRONG,
    ACCENT,
    GOOD,
    BAD,
    BAR,
    BAR_KEY,
    SELECTED,
    LIGHT_SQUARE,
    DARK_SQUARE,
    SHADED_LIGHT_SQUARE,
    SHADED_DARK_SQUARE,
    BLOCKED_SQUARE,
    GIVEN_SQUARE,
    CURSOR_SQUARE,
    GOOD_SQUARE,
    WARNING_SQUARE,
    BAD_SQUARE
}
