package dev.boardwalk.application.trace;

import dev.boardwalk.application.port.in.SteppedSearch;
import dev.boardwalk.domain.queens.QueensProblem;

/** One way of placing queens that can be watched and traced. */
public interface QueensStrategy {
    /** Its name in {@code --strategy}, which never changes once it is released. */
    String name();

    /** A new search, before its first step. */
    SteppedSearch<?> start(QueensProblem problem);
}
