package dev.boardwalk.domain.queens;

/** Why a hint tells the player to put a queen on a square. */
public enum QueensHintReason {
    /** The square is the only safe one in its row. */
    ONLY_IN_ROW,
    /** The square is the only safe one in its column. */
    ONLY_IN_COLUMN,
    /** Its row has other safe squares, but none of them belongs to a solution. */
    OTHERS_FAIL,
    /** No move is forced, and the square belongs to a solution. */
    LEADS_TO_SOLUTION
}
