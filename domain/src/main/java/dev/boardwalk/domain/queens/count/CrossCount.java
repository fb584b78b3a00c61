package dev.boardwalk.domain.queens.count;

import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;

/**
 * For odd N, counts the solutions without a queen in the very centre. One queen then stands in the middle row and
 * another in the middle column, at different distances from the centre. Of eight boards that are turns and mirror
 * images of each other, exactly two have the column's queen in the top half and further out than the row's. Those
 * two are mirror images, so one choice in two of columns is enough.
 */
final class CrossCount {
    private final Quadrants corners;
    private final Quadrant leftCross;
    private final Quadrant rightCross;
    private final HalfJoin join;
    private final int all;
    private final Halves bottoms = new Halves();

    CrossCount(Border border, Quadrants corners, Quadrant leftCross, Quadrant rightCross, HalfJoin join) {
        this.corners = corners;
        this.leftCross = leftCross;
        this.rightCross = rightCross;
        this.join = join;
        all = (1 << (border.size() / 2)) - 1;
    }

    /** A top quadrant together with the middle row and column, on the side that {@code right} steps to. */
    static Quadrant cross(Border border, int right, TableBudget tables) {
        Square centre = new Square(border.size() / 2, border.size() / 2);
        Quadrant.Area area = new Quadrant.Area(centre, -1, right, Dimensions.square(border.topRows()));
        return new Quadrant(border, area, square -> !square.equals(centre), true, tables);
    }

    /** The weighted count for the columns, besides the middle one, that have their queen above the bottom half. */
    long count(int left, int right) {
        if (left > right) {
            return 0;
        }
        Quadrant.Table bottomLeft = corners.bottomLeft().table(left ^ all);
        Quadrant.Table bottomRight = corners.bottomRight().table(right ^ all);
        bottoms.clear();
        for (int rows = 0; rows <= all; rows++) {
            if (Integer.bitCount(rows) == Integer.bitCount(left ^ all)) {
                join.addBottoms(bottoms, bottomLeft, rows, bottomRight, rows ^ all);
            }
        }
        long sum = addTops(leftCross.table(left << 1 | 1), corners.topRight().table(right), Integer.bitCount(right));
        if (left < right) {
            sum += addTops(rightCross.table(right << 1 | 1), corners.topLeft().table(left), Integer.bitCount(left));
        }
        return 8 * (sum + join.finishBatch(bottoms));
    }

    /** Returns the boards of the batches that filled up on the way. */
    private long addTops(Quadrant.Table cross, Quadrant.Table corner, int cornerQueens) {
        long sum = 0;
        for (int rows = 0; rows <= all; rows++) {
            if (Integer.bitCount(rows) == cornerQueens && join.addTops(corner, rows, cross, (rows ^ all) << 1 | 1)) {
                sum += join.finishBatch(bottoms);
            }
        }
        return sum;
    }
}
