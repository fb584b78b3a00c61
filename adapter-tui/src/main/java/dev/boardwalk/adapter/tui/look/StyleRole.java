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
    /** A square that the knight has visited, under the line of its path. */
    PATH_LIGHT_SQUARE,
    PATH_DARK_SQUARE,
    BLOCKED_SQUARE,
    GIVEN_SQUARE,
    CURSOR_SQUARE,
    GOOD_SQUARE,
    WARNING_SQUARE,
    BAD_SQUARE;

    /** Returns the role that a dark square of the board has, where a light one would have this role. */
    public StyleRole onDarkSquare() {
        return switch (this) {
            case LIGHT_SQUARE -> DARK_SQUARE;
            case SHADED_LIGHT_SQUARE -> SHADED_DARK_SQUARE;
            case PATH_LIGHT_SQUARE -> PATH_DARK_SQUARE;
            default -> this;
        };
    }
}
