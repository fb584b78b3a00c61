package dev.boardwalk.application.port.in;

import dev.boardwalk.domain.queens.NoSolution;
import dev.boardwalk.domain.queens.Placement;
import dev.boardwalk.domain.queens.QueensProblem;
import dev.boardwalk.domain.search.Outcome;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;

/** Finds one solution of N-Queens, or lists them all. */
public interface SolveQueens {
    /** Returns one solution, or why there is none. Without a seed, the solution is the same each time. */
    Outcome<Placement, NoSolution> solve(QueensProblem problem, OptionalLong seed, Optional<Duration> timeout);

    /** Hands the solutions to the listener in dictionary order, each as it is found. */
    ListResult list(ListRequest request, Listener listener);

    /**
     * Asks for at most {@code limit} solutions, after skipping the first {@code offset}.
     *
     * @param distinct whether to keep only the first of each family of turns and mirror images
     */
    record ListRequest(QueensProblem problem, boolean distinct, long offset, long limit, Optional<Duration> timeout) {}

    /** A solution, its place in the list from 1, and in a distinct list the size of its family. */
    record Solution(long number, Placement placement, OptionalInt family) {}

    /**
     * Says how a listing ended.
     *
     * @param found the number of solutions found, including the skipped ones
     * @param obstacle why the board has no solution, if it has none
     */
    record ListResult(long found, boolean gaveUp, Optional<NoSolution> obstacle) {}

    /** Receives the solutions of a listing as they are found. */
    @FunctionalInterface
    interface Listener {
        void found(Solution solution);

        /** Called many times a second during the search, with the time since the last solution was found. */
        default void searching(Duration fruitless) {}
    }
}
