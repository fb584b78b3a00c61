package dev.boardwalk.domain.deduction;

/**
 * How much reasoning a puzzle needs. A puzzle needs the reasoning of its own level at least once, and never that of a
 * higher level.
 */
public enum Level {
    /** A queen is placed because its row or column has only one open square. */
    EASY,
    /** A square is ruled out because a queen there would attack every open square of some row or column. */
    MEDIUM,
    /** A square is ruled out by supposing a queen there, and following the forced moves to a contradiction. */
    HARD
}
