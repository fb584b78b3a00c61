package dev.boardwalk.domain.knight;

/**
 * The order in which the backtracking search for a knight's tour, {@link StackSearch}, tries a square's moves. Each
 * order gives every square a number, its <em>weight</em>. The move to the lowest weight is tried first, and ties go in
 * the clockwise order of {@link Jumps}.
 */
public enum MoveOrder {
    /** A square's weight is its number of moves on the empty board, so the edge comes before the middle. */
    STATIC,
    /** Warnsdorff's rule: a square's weight is its number of moves to squares not yet visited. */
    WARNSDORFF,
    /** All squares weigh the same. */
    PLAIN
}
