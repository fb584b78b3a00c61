package dev.boardwalk.application.model.trace;

import dev.boardwalk.domain.board.Square;
import java.util.List;
import java.util.OptionalInt;

/**
 * The state of the backtracking search for a knight's tour at one moment, for display. Its stack is the knight's path
 * so far.
 *
 * @param candidates the moves from the top of the stack, in the order in which they are tried
 */
public record KnightStackState(BacktrackingStack stack, List<Candidate> candidates) {
    /**
     * The target of one move.
     *
     * @param weight the number of moves that lead on from it, if the search tries the target with the fewest first
     * @param visited whether it is on the path already, or is a hole
     * @param tried whether the search has tried this move already
     */
    public record Candidate(Square square, OptionalInt weight, boolean visited, boolean tried) {}
}
