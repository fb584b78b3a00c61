package dev.boardwalk.domain.queens;

/** Receives the solutions of a search, each as soon as it is found. */
@FunctionalInterface
public interface SolutionListener {
    /** Takes the next solution, and returns whether the search should go on. */
    boolean found(Placement solution);
}
