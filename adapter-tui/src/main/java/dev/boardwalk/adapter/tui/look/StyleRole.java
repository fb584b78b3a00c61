package dev.boardwalk.adapter.tui.look;

/** Says what a piece of text or a square is for. Screens draw with roles, and the theme decides their colours. */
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
