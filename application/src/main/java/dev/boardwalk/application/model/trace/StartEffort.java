package dev.boardwalk.application.model.trace;

import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.knight.MoveOrder;

/** How the knight's stack search fared from one square, in one order of moves. */
public record StartEffort(MoveOrder order, Square start, Result result, long pushes) {
    public enum Result {
        FOUND,
        /** No tour starts there. If that is known without a search, there are no pushes. */
        IMPOSSIBLE,
        /** The search reached its limit of pushes. */
        GAVE_UP
    }
}
