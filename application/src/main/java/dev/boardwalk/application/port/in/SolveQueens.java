package dev.boardwalk.application.port.in;

import dev.boardwalk.domain.queens.NoSolution;
import dev.boardwalk.domain.queens.Placement;
import dev.boardwalk.domain.queens.QueensProblem;
import dev.boardwalk.domain.search.Outcome;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;

/** Finding and listing solutions of N-Queens. */
public interface SolveQueens {
    /** One solution, or why there is none. Without a seed it is the same each time. */
    Outcome<Placement, NoSolution> solve(QueensProblem problem, OptionalLong seed, Optional<Duration> timeout);

    /** Hands the solutions to the listener in dictionary order, each as it is found. */
    Listed list(ListRequest request, Listener listener);

    /**
     * The solutions after the first {@code offset}, at most {@code limit} of them.
     *
     * @param distinct whether to keep only the first of each family of turns and mirror images
     */
    record ListRequest(QueensProblem problem, boolean distinct, long offset, long limit, Optional<Duration> timeout) {}

    /** A solution, its place in the list from 1, and in a distinct list the size of its family. */
    record Solution(long number, Placement placement, OptionalInt family) {}

    /** How a listing ended, after finding {@code found} solutions, skipped ones included. */
    record Listed(long found, boolean gaveUp, Optional<NoSolution> obstacle) {}

    /** Receives a listing. */
    @FunctionalInterface
    interface Listener {
        void found(Solution solution);

        /** Called many times a second during the search, with the time since the last solution was found. */
        default void searching(Duration fruitless) {}
    }
}
