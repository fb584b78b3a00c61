package dev.boardwalk.domain.queens.count;

import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import java.util.function.Function;
import java.util.function.Predicate;

/** The four quadrants of a board. */
record Quadrants(Quadrant topLeft, Quadrant topRight, Quadrant bottomLeft, Quadrant bottomRight) {
    /** Quadrants of {@code N / 2} by {@code N / 2}, which for odd N leave out the middle row and column. */
    static Quadrants corners(Border border, Predicate<Square> allowed, TableBudget tables) {
        return of(border, border.size() / 2, allowed, tables);
    }

    /** Quadrants that cover the board: for odd N, the middle row goes with the top and the middle column with the left. */
    static Quadrants covering(Border border, Predicate<Square> allowed, TableBudget tables) {
        return of(border, border.topRows(), allowed, tables);
    }

    /** The top and the left take {@code near} lines. */
    private static Quadrants of(Border border, int near, Predicate<Square> allowed, TableBudget tables) {
        int half = border.size() / 2;
        int far = border.size() - half;
        Function<Quadrant.Area, Quadrant> quadrant = area -> new Quadrant(border, area, allowed, false, tables);
        return new Quadrants(
                quadrant.apply(new Quadrant.Area(new Square(near - 1, near - 1), -1, -1, new Dimensions(near, near))),
                quadrant.apply(new Quadrant.Area(new Square(near - 1, far), -1, 1, new Dimensions(near, half))),
                quadrant.apply(new Quadrant.Area(new Square(far, near - 1), 1, -1, new Dimensions(half, near))),
                quadrant.apply(new Quadrant.Area(new Square(far, far), 1, 1, new Dimensions(half, half))));
    }
}
