package dev.boardwalk.application.trace;

import dev.boardwalk.application.port.in.SteppedSearch;
import dev.boardwalk.domain.queens.QueensProblem;
import dev.boardwalk.domain.queens.QueensTree;

/**
 * Offers the textbook's backtracking as a strategy to watch. It fills the rows from the top, tries the columns from the
 * left, and goes back when a row has no safe square.
 */
public final class BacktrackingStrategy implements QueensStrategy {

    @Override
    public String name() {
        return "backtracking";
    }

    @Override
    public SteppedSearch<?> start(QueensProblem problem) {
        return new SteppedQueensBacktracking(new QueensTree(problem));
    }
}
