package dev.boardwalk.application.port.in;

import dev.boardwalk.application.model.list.ListListener;
import dev.boardwalk.application.model.list.ListRange;
import dev.boardwalk.application.model.list.ListResult;
import dev.boardwalk.application.text.Reason;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.knight.MoveOrder;
import dev.boardwalk.domain.knight.NoTour;
import dev.boardwalk.domain.knight.Tour;
import dev.boardwalk.domain.knight.TourProblem;
import dev.boardwalk.domain.search.Outcome;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalLong;

/** Finds one knight's tour or lists them all, or else gives the reason why there is none. */
public interface FindTours {
    Report find(Request request);

    /** Hands the tours to the listener in a fixed order, each as it is found. */
    ListResult<NoTour> list(ListRequest request, ListListener<Tour> listener);

    /** Returns the problem's start, or a random one if it has none, provided that a tour begins there. */
    Outcome<Square, Refusal> start(TourProblem problem, Optional<Duration> timeout);

    /** Asks for a part of the list. The problem must have no fixed end. Each closed tour comes once, whatever its start and direction. */
    record ListRequest(TourProblem problem, ListRange range, Optional<Duration> timeout) {}

    /** The reason why there is no tour from a start, and another start that has one if any is known. */
    record Refusal(Reason why, Optional<Square> betterStart) {}

    /**
     * Asks for a tour from the problem's start. If the problem has no start, a random square with a tour is used.
     *
     * @param order the order in which the textbook's backtracking tries the knight's moves. Without one, the best
     *     method for the problem is used
     */
    record Request(TourProblem problem, Optional<MoveOrder> order, OptionalLong seed, Optional<Duration> timeout) {}

    /**
     * The result of looking for a tour.
     *
     * @param pushes how often backtracking added a square to its path, if the request chose that search
     * @param betterStart a start that has a tour, when the one asked for has none
     */
    record Report(Outcome<Tour, NoTour> outcome, OptionalLong pushes, Optional<Square> betterStart) {}
}
