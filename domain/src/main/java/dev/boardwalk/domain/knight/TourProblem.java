package dev.boardwalk.domain.knight;

import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import java.util.Collection;
import java.util.Optional;
import java.util.Set;

/**
 * What kind of tour is wanted. An end that is not given is free.
 *
 * @param closed whether the last square must be a move away from the first
 */
public record TourProblem(
        Dimensions dimensions, Optional<Square> start, Optional<Square> end, boolean closed, Set<Square> blocked) {
    public TourProblem {
        blocked = Set.copyOf(blocked);
        if (closed && end.equals(start)) {
            // Ending at home is what a closed tour does anyway.
            end = Optional.empty();
        }
    }

    public static TourProblem anyTour(Dimensions board) {
        return new TourProblem(board, Optional.empty(), Optional.empty(), false, Set.of());
    }

    public TourProblem from(Square square) {
        return new TourProblem(dimensions, Optional.of(square), end, closed, blocked);
    }

    public TourProblem fromAnywhere() {
        return new TourProblem(dimensions, Optional.empty(), end, closed, blocked);
    }

    public TourProblem to(Square square) {
        return new TourProblem(dimensions, start, Optional.of(square), closed, blocked);
    }

    public TourProblem withClosed(boolean mustClose) {
        return new TourProblem(dimensions, start, end, mustClose, blocked);
    }

    public TourProblem without(Collection<Square> squares) {
        return new TourProblem(dimensions, start, end, closed, Set.copyOf(squares));
    }

    /** The same with its two ends exchanged. */
    public TourProblem reversed() {
        return new TourProblem(dimensions, end, start, closed, blocked);
    }

    /** Whether {@link Existence} settles it: nothing is blocked, and at most one end is fixed. */
    public boolean needsNoSearch() {
        return blocked.isEmpty() && (start.isEmpty() || end.isEmpty());
    }

    /** The number of squares to visit. */
    public long squaresToVisit() {
        return dimensions.area() - blocked.size();
    }
}
