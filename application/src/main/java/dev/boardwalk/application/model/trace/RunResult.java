package dev.boardwalk.application.model.trace;

import dev.boardwalk.domain.queens.Placement;
import java.util.Optional;

/**
 * How one run of an algorithm for N-Queens ended. A <em>systematic</em> search, such as backtracking, goes through all
 * the possibilities. A <em>local</em> one, such as hill climbing, improves a full board step by step.
 *
 * @param effort the queens placed by a systematic search, or the moves or generations of a local one
 * @param solution the first solution, if one was found
 * @param solutions how many were found. There is more than one only if all were asked for
 */
public record RunResult(Ending ending, long effort, Optional<Placement> solution, long solutions) {
    public enum Ending {
        SOLVED,
        /** A systematic search has tried everything, which proves that there is no solution. */
        EXHAUSTED,
        /** A local search is stuck or has used all its steps, which proves nothing. */
        GAVE_UP,
        OUT_OF_TIME
    }
}
