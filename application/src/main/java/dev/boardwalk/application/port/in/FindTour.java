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

/** Finding a knight's tour. */
public interface FindTour {
    Report find(Request request);

    /** The wanted start of an empty board, or a random one; or why it has no tour. This takes no search. */
    Outcome<Square, Refusal> start(Dimensions board, Optional<Square> wanted);

    /** Why a start will not do, and one that will. */
    record Refusal(Reason why, Optional<Square> betterStart) {}

    /**
     * A tour from the problem's start, or else from a random square that has one.
     *
     * @param order the order of the textbook's stack search; without one, the best method for the problem is used
     */
    record Request(TourProblem problem, Optional<MoveOrder> order, OptionalLong seed, Optional<Duration> timeout) {}

    /**
     * How it ended.
     *
     * @param pushes how many frames the stack search pushed, if that was asked for
     * @param betterStart a start that has a tour, when the one asked for has none
     */
    record Report(Outcome<Tour, NoTour> outcome, OptionalLong pushes, Optional<Square> betterStart) {}
}
