package dev.boardwalk.domain.knight;

import dev.boardwalk.domain.board.Board;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import java.util.Collection;
import java.util.Optional;

/**
 * Describes the knight's tour that is wanted: its board, its ends and whether it is closed. A start or an end that is
 * not given may be any square.
 *
 * @param closed whether the last square must be a move away from the first
 */
public record TourProblem(Board board, Optional<Square> start, Optional<Square> end, boolean closed) {
    public TourProblem {
        if (closed && end.equals(start)) {
            // A closed tour comes back to its start anyway, so that end adds nothing.
            end = Optional.empty();
        }
    }

    public static TourProblem anyTour(Board board) {
        return new TourProblem(board, Optional.empty(), Optional.empty(), /* closed= */ false);
    }

    public static TourProblem anyTour(Dimensions rectangle) {
        return anyTour(Board.rectangle(rectangle));
    }

    public Dimensions dimensions() {
        return board.dimensions();
    }

    public TourProblem from(Square square) {
        return new TourProblem(board, Optional.of(square), end, closed);
    }

    public TourProblem fromAnywhere() {
        return new TourProblem(board, Optional.empty(), end, closed);
    }

    public TourProblem to(Square square) {
        return new TourProblem(board, start, Optional.of(square), closed);
    }

    public TourProblem withClosed(boolean mustClose) {
        return new TourProblem(board, start, end, mustClose);
    }

    /** The same problem with these squares as holes too. */
    public TourProblem without(Collection<Square> squares) {
        return new TourProblem(board.without(squares), start, end, closed);
    }

    /** The same problem with its start and its end exchanged. */
    public TourProblem reversed() {
        return new TourProblem(board, end, start, closed);
    }

    /**
     * Whether {@link TourExistence} can tell if there is a tour. It can when the board has no holes and at most one end
     * is fixed.
     */
    public boolean needsNoSearch() {
        return !board.hasHoles() && (start.isEmpty() || end.isEmpty());
    }

    public long squaresToVisit() {
        return board.squareCount();
    }
}
