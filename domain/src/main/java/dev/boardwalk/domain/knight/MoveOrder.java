package dev.boardwalk.domain.knight;

/** The order in which the stack search tries a square's moves: lightest target first, ties in direction order. */
public enum MoveOrder {
    /** A square weighs its number of moves on the empty board, so the edge comes before the middle. */
    STATIC,
    /** A square weighs its number of moves to squares not yet visited. */
    WARNSDORFF,
    /** All squares weigh the same. */
    PLAIN
}
