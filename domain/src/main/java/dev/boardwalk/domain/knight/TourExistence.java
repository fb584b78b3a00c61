package dev.boardwalk.domain.knight;

import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/**
 * Decides without a search whether a rectangle without holes has a knight's tour, and from which squares. The answers
 * come from arguments about colours and from a short list of small exceptions.
 */
public final class TourExistence {
    private TourExistence() {}

    /** Returns why the board has no tour from any square, or nothing if it has a tour. */
    public static Optional<NoTour> obstacle(Dimensions board) {
        int narrow = board.shortSide();
        int wide = board.longSide();
        if (narrow < 3 && wide > 1) {
            return Optional.of(new NoTour.TooNarrow());
        }
        if (narrow == 3 && wide == 3) {
            return Optional.of(new NoTour.Unreachable(new Square(1, 1)));
        }
        boolean tooSmall = (narrow == 3 && (wide == 5 || wide == 6)) || (narrow == 4 && wide == 4);
        return tooSmall ? Optional.of(new NoTour.Exhausted()) : Optional.empty();
    }

    /** Returns why no tour starts on this square, or nothing if one does. */
    public static Optional<NoTour> obstacle(Dimensions board, Square start) {
        return obstacle(board).or(() -> obstacleAt(board, start));
    }

    /**
     * Returns why a problem has no tour, ignoring its holes. If both of its ends are fixed, an empty result does not
     * prove that a tour exists.
     */
    public static Optional<NoTour> obstacle(TourProblem problem) {
        Dimensions board = problem.dimensions();
        return obstacle(board)
                .or(() -> problem.closed() ? obstacleToClosing(board) : Optional.empty())
                .or(() -> problem.start().flatMap(start -> obstacleAt(board, start)))
                .or(() -> problem.end().flatMap(end -> obstacleAt(board, end)));
    }

    /**
     * Applies Schwenk's theorem. A board that has a tour also has a closed one, unless its area is odd, one of its
     * sides is 4, or it is 3x8.
     */
    private static Optional<NoTour> obstacleToClosing(Dimensions board) {
        if (board.area() % 2 == 1) {
            return Optional.of(new NoTour.Unbalanced(board.area() / 2 + 1, board.area() / 2, /* closed= */ true));
        }
        if (board.rows() == 4 || board.cols() == 4) {
            return Optional.of(new NoTour.FourWide(board.rows() == 4));
        }
        return board.shortSide() == 3 && board.longSide() == 8 ? Optional.of(new NoTour.Exhausted()) : Optional.empty();
    }

    private static Optional<NoTour> obstacleAt(Dimensions board, Square start) {
        if (board.area() % 2 == 1 && (start.row() + start.col()) % 2 == 1) {
            return Optional.of(new NoTour.MinorityColour(start, board.area() / 2 + 1, board.area() / 2));
        }
        if (board.rows() == 4 && start.row() % 3 != 0) {
            return Optional.of(new NoTour.InnerLine(start, /* rows= */ true));
        }
        if (board.cols() == 4 && start.col() % 3 != 0) {
            return Optional.of(new NoTour.InnerLine(start, /* rows= */ false));
        }
        // The remaining exceptions lie on the middle line of a board three wide: one square of 3x7, and two of 3x8.
        int across = board.rows() == 3 ? start.row() : start.col();
        int along = board.rows() == 3 ? start.col() : start.row();
        boolean exception = board.shortSide() == 3
                && across == 1
                && ((board.longSide() == 7 && along == 3) || (board.longSide() == 8 && (along == 2 || along == 5)));
        return exception ? Optional.of(new NoTour.Exhausted()) : Optional.empty();
    }

    /**
     * Suggests a square from which a tour starts, if the board has one. It tries the four neighbours of this square,
     * and then the top left corner.
     */
    public static Optional<Square> startBeside(Dimensions board, Square square) {
        return Stream.of(
                        new Square(square.row() - 1, square.col()),
                        new Square(square.row(), square.col() - 1),
                        new Square(square.row() + 1, square.col()),
                        new Square(square.row(), square.col() + 1),
                        new Square(0, 0))
                .filter(start -> board.contains(start) && obstacle(board, start).isEmpty())
                .findFirst();
    }

    /** A random square from which a tour starts, on a board that has one. */
    public static Square randomStart(Dimensions board, RandomGenerator random) {
        if (obstacle(board).isPresent()) {
            throw new IllegalArgumentException(board + " has no tour");
        }
        while (true) {
            Square start = new Square(random.nextInt(board.rows()), random.nextInt(board.cols()));
            if (obstacle(board, start).isEmpty()) {
                return start;
            }
        }
    }
}
