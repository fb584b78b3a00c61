package dev.boardwalk.application.port.in;

import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.knight.MoveOrder;
import dev.boardwalk.domain.knight.NoTour;
import dev.boardwalk.domain.knight.Tour;
import dev.boardwalk.domain.search.Outcome;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalLong;

/** Finding a knight's tour. */
public interface Touring {

    Report find(Request request);

    /** A tour from {@code start}, or else from a random square that has one. */
    record Request(
            Dimensions board, Optional<Square> start, MoveOrder order, OptionalLong seed, Optional<Duration> timeout) {}

    /** How the search ended, and how many frames it pushed. */
    record Report(Outcome<Tour, NoTour> outcome, long pushes) {}
}
