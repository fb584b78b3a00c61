package dev.boardwalk.domain.game;

/** What a player has put on a square. A piece is a queen, or the knight on its way. A cross is a note that none belongs there. */
public enum Mark {
    EMPTY,
    CROSS,
    PIECE
}
