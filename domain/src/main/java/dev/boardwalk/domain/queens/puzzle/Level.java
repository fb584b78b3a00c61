package dev.boardwalk.domain.queens.puzzle;

/** How much reasoning a puzzle needs. Each level needs its own kind at least once, and nothing beyond it. */
public enum Level {
    /** A row or column has one safe square. */
    EASY,
    /** A square is ruled out because it attacks all that is left of some row or column. */
    MEDIUM,
    /** A square is ruled out by supposing a queen there, and following the forced moves to a contradiction. */
    HARD
}
