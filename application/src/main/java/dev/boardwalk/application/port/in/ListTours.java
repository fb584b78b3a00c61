package dev.boardwalk.application.port.in;

import dev.boardwalk.domain.knight.NoTour;
import dev.boardwalk.domain.knight.Tour;
import dev.boardwalk.domain.knight.TourProblem;
import java.time.Duration;
import java.util.Optional;

/** Lists all the knight's tours of a board, in a fixed order. */
public interface ListTours {
    /** Hands the tours to the listener, each as it is found. */
    Result list(Request request, Listener listener);

    /**
     * Asks for at most {@code limit} tours, after skipping the first {@code offset}. The problem must have no fixed end.
     * Each closed tour comes once, whatever its start and direction.
     */
    record Request(TourProblem problem, long offset, long limit, Optional<Duration> timeout) {}

    /**
     * Says how a listing ended.
     *
     * @param found the number of tours found, including the skipped ones
     * @param obstacle why there is no tour, if there is none
     */
    record Result(long found, boolean gaveUp, Optional<NoTour> obstacle) {}

    /** Receives the tours of a listing. */
    @FunctionalInterface
    interface Listener {
        /** Receives a tour and its place in the whole list, from 1. */
        void found(long number, Tour tour);

        /** Called many times a second during the search, so that the tours so far can be shown. */
        default void searching() {}
    }
}
