package dev.boardwalk.domain.search;

/** What one step of a search does to the board. */
public enum StepKind {
    /** A piece is put on a square. */
    PLACE,
    /** A square is tried, and found not to be allowed. */
    REJECT,
    /** The latest piece is taken off again, because everything after it has been tried. */
    BACKTRACK,
    /** A piece on the board goes to another square, as in a local search. */
    MOVE,
    /** A local search gets a whole new board: its first, a fresh one after a restart, or the best of a generation. */
    NEW_BOARD,
    /** A local search ends without a solution. */
    GIVE_UP,
    /** The board holds a solution. */
    FOUND
}
