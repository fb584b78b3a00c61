package dev.boardwalk.domain.game;

/** What a player has put on a square of a puzzle. A cross is a note that no queen stands there. */
public enum Mark {
    EMPTY,
    CROSS,
    QUEEN
}
