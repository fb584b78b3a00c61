package dev.boardwalk.application.port.in;

import dev.boardwalk.domain.queens.Placement;
import dev.boardwalk.domain.queens.QueensProblem;
import java.time.Duration;
import java.util.Optional;

/** Listing solutions of N-Queens. */
public interface Solving {
    /** Hands the solutions to the listener in dictionary order, each as it is found. */
    Listed list(ListRequest request, Listener listener);

    /** The solutions after the first {@code offset}, at most {@code limit} of them. */
    record ListRequest(QueensProblem problem, long offset, long limit, Optional<Duration> timeout) {}

    /** A solution and its place in the list, from 1. */
    record Solution(long number, Placement placement) {}

    /** How a listing ended, after finding {@code found} solutions, skipped ones included. */
    record Listed(long found, boolean gaveUp) {}

    /** Receives a listing. */
    @FunctionalInterface
    interface Listener {
        void found(Solution solution);

        /** Called many times a second during the search, with the time since the last solution was found. */
        default void searching(Duration fruitless) {}
    }
}
