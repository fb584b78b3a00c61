package dev.boardwalk.domain.knight;

/**
 * The order in which the stack search tries a square's moves. Each order gives the squares a weight. The move to the
 * lightest square is tried first, and moves of equal weight are tried in order of direction.
 */
public enum MoveOrder {
    /** A square's weight is its number of moves on the empty board, so the edge comes before the middle. */
    STATIC,
    /** Warnsdorff's rule: a square's weight is its number of moves to squares not yet visited. */
    WARNSDORFF,
    /** All squares weigh the same. */
    PLAIN
}
