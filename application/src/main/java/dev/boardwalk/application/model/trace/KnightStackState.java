package dev.boardwalk.application.model.trace;

import dev.boardwalk.domain.board.Square;
import java.util.List;
import java.util.OptionalInt;

/**
 * The state of the knight's stack search at one moment, for display.
 *
 * @param candidates the moves from the top of the stack, in the order in which they are tried
 */
public record KnightStackState(BacktrackingStack stack, List<Candidate> candidates) {
    /** The target of one move, with its weight if the moves are sorted by weight. */
    public record Candidate(Square square, OptionalInt weight, boolean visited, boolean tried) {}
}
