package dev.boardwalk.adapter.cli.output;

import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.knight.TourProblem;
import java.util.Optional;

/**
 * Draws a knight's board as text, to show the user how a board file was understood. A {@code .} is a square, {@code #}
 * is a hole, and {@code N} is the start.
 */
public final class ShapeText {
    /** A larger drawing would fill the terminal. */
    private static final int LONGEST_SIDE = 100;

    private ShapeText() {}

    /** Returns the rows, each after a line break, or nothing for a board that is too large to show. */
    public static String of(TourProblem problem) {
        Dimensions size = problem.dimensions();
        StringBuilder text = new StringBuilder();
        for (int index = 0; index < size.area() && Math.max(size.rows(), size.cols()) <= LONGEST_SIDE; index++) {
            Square square = size.squareAt(index);
            text.append(square.col() == 0 ? "\n" : "");
            text.append(
                    problem.start().equals(Optional.of(square))
                            ? 'N'
                            : problem.board().contains(square) ? '.' : '#');
        }
        return text.toString();
    }
}
