package dev.boardwalk.domain.library;

import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.knight.TourExistence;
import dev.boardwalk.domain.knight.TourProblem;
import dev.boardwalk.domain.knight.build.TourBuilder;
import java.util.Optional;
import java.util.SplittableRandom;

/** The library's entry point for the knight's tour: it builds a tour of a rectangular board. */
public final class Knight {
    private static final int LARGEST_AREA = 100_000_000;

    private Knight() {}

    /**
     * Returns the squares of a tour from {@code start} in order, or nothing if there is no such tour. It takes linear
     * time.
     *
     * @param closed whether the last square must be a knight's move from the first
     * @throws IllegalArgumentException if the start is off the board, or the board has over 100,000,000 squares
     */
    public static Optional<Iterable<Square>> tour(int rows, int cols, Square start, boolean closed) {
        Dimensions board = new Dimensions(rows, cols);
        if (board.area() > LARGEST_AREA) {
            throw new IllegalArgumentException(
                    "A board may have at most " + LARGEST_AREA + " squares, but is " + board);
        }
        if (!board.contains(start)) {
            throw new IllegalArgumentException(start + " is off the board, which is " + board);
        }
        return TourExistence.obstacle(TourProblem.anyTour(board).from(start).withClosed(closed))
                        .isPresent()
                ? Optional.empty()
                : Optional.of(TourBuilder.build(board, start, closed, new SplittableRandom(0)));
    }
}
