package dev.boardwalk.application.model.trace;

import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.knight.MoveOrder;

/**
 * How the backtracking search for a knight's tour fared from one square, in one order of moves. The comparison of the
 * orders has one of these for each order and square.
 *
 * @param pushes how often the search added a square to its path, including those that it took back
 */
public record StartEffort(MoveOrder order, Square start, Result result, long pushes) {
    public enum Result {
        FOUND,
        /** No tour starts there. If that is known without a search, there are no pushes. */
        IMPOSSIBLE,
        /** The search reached its limit of pushes. */
        GAVE_UP
    }
}
