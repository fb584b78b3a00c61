package dev.boardwalk.domain.knight.count;

import java.util.List;

/** A square at the moment when its moves to later squares are chosen. */
record SweptSquare(FrontierSquare own, List<FrontierSquare> later, Ending ending) {
    /** A square's slot in the frontier, and the most moves that it can have so far. With none, it has no slot yet. */
    record FrontierSquare(int slot, int mostMoves) {}

    /** Whether the tour ends on the square. */
    enum Ending {
        NEVER,
        MAY,
        MUST
    }
}
