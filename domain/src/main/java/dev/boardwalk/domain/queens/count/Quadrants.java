package dev.boardwalk.domain.queens.count;

import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * The four quarters of an N-Queens board, from whose placements a count puts together the top and the bottom halves of
 * solutions. The two factories differ only for odd N, in what they do with the middle row and column.
 */
record Quadrants(Quadrant topLeft, Quadrant topRight, Quadrant bottomLeft, Quadrant bottomRight) {
    /**
     * Makes quadrants of {@code N / 2} by {@code N / 2} squares, which for odd N leave out the middle row and column.
     */
    static Quadrants corners(MiddleCut cut, Predicate<Square> allowed, TableBudget tables) {
        return of(cut, cut.size() / 2, allowed, tables);
    }

    /**
     * Makes quadrants that cover the whole board. The middle row goes with the top, and the middle column with the
     * left.
     */
    static Quadrants covering(MiddleCut cut, Predicate<Square> allowed, TableBudget tables) {
        return of(cut, cut.topRows(), allowed, tables);
    }

    /** The top quadrants get {@code upperLines} rows, and the left quadrants get as many columns. */
    private static Quadrants of(MiddleCut cut, int upperLines, Predicate<Square> allowed, TableBudget tables) {
        int half = cut.size() / 2;
        int lowerStart = cut.size() - half;
        Function<Quadrant.Area, Quadrant> quadrant = area -> new Quadrant(cut, area, allowed, false, tables);
        return new Quadrants(
                quadrant.apply(new Quadrant.Area(
                        new Square(upperLines - 1, upperLines - 1), -1, -1, new Dimensions(upperLines, upperLines))),
                quadrant.apply(new Quadrant.Area(
                        new Square(upperLines - 1, lowerStart), -1, 1, new Dimensions(upperLines, half))),
                quadrant.apply(new Quadrant.Area(
                        new Square(lowerStart, upperLines - 1), 1, -1, new Dimensions(half, upperLines))),
                quadrant.apply(
                        new Quadrant.Area(new Square(lowerStart, lowerStart), 1, 1, new Dimensions(half, half))));
    }
}
