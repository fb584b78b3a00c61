package dev.boardwalk.application.port.in;

import dev.boardwalk.application.text.Reason;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.knight.MoveOrder;
import dev.boardwalk.domain.knight.NoTour;
import dev.boardwalk.domain.knight.Tour;
import dev.boardwalk.domain.knight.TourProblem;
import dev.boardwalk.domain.search.Outcome;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalLong;

/** Finds a knight's tour, or the reason why there is none. */
public interface FindTour {
    Report find(Request request);

    /**
     * Chooses the start of a tour on a board without holes, which takes no search. It returns the wanted square, or a
     * random one if none is wanted, or else the reason why there is no such tour.
     */
    Outcome<Square, Refusal> start(Dimensions board, Optional<Square> wanted);

    /** The reason why there is no tour from a start, and another start that has one if any is known. */
    record Refusal(Reason why, Optional<Square> betterStart) {}

    /**
     * Asks for a tour from the problem's start. If the problem has no start, a random square with a tour is used.
     *
     * @param order the order of the textbook's stack search; without one, the best method for the problem is used
     */
    record Request(TourProblem problem, Optional<MoveOrder> order, OptionalLong seed, Optional<Duration> timeout) {}

    /**
     * The result of looking for a tour.
     *
     * @param pushes how many frames the stack search pushed, if the request chose that search
     * @param betterStart a start that has a tour, when the one asked for has none
     */
    record Report(Outcome<Tour, NoTour> outcome, OptionalLong pushes, Optional<Square> betterStart) {}
}
