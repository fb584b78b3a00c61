package dev.boardwalk.application.trace;

import dev.boardwalk.application.port.in.SteppedSearch;
import dev.boardwalk.domain.queens.QueensProblem;
import dev.boardwalk.domain.queens.QueensTree;

/** The classic way to place queens: rows from the top, columns from the left, and back when a row has no safe square. */
public final class BacktrackingStrategy implements QueensStrategy {
    static final String NAME = "backtracking";

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public SteppedSearch<?> start(QueensProblem problem) {
        return new SteppedQueensBacktracking(new QueensTree(problem));
    }
}
