package dev.boardwalk.domain.queens.count;

import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;

/**
 * For odd N, counts the solutions without a queen in the very centre. One queen then stands in the middle row and
 * another in the middle column, at different distances from the centre. Of eight boards that are turns and mirror
 * images of each other, exactly two have the column's queen in the top half and further out than the row's. Those
 * two are mirror images, so one choice in two of columns is enough.
 */
final class OffCentreCount {
    private final Quadrants corners;
    private final Quadrant leftWithMiddle;
    private final Quadrant rightWithMiddle;
    private final HalfJoin join;
    private final int allLines;
    private final HalfMasks bottoms = new HalfMasks();

    OffCentreCount(MiddleCut cut, Quadrants corners, Quadrant leftWithMiddle, Quadrant rightWithMiddle, HalfJoin join) {
        this.corners = corners;
        this.leftWithMiddle = leftWithMiddle;
        this.rightWithMiddle = rightWithMiddle;
        this.join = join;
        allLines = (1 << (cut.size() / 2)) - 1;
    }

    /** A top quadrant together with the middle row and column, on the side that {@code right} steps to. */
    static Quadrant quadrantWithMiddleLines(MiddleCut cut, int colStep, TableBudget tables) {
        Square centre = new Square(cut.size() / 2, cut.size() / 2);
        Quadrant.Area area = new Quadrant.Area(centre, -1, colStep, Dimensions.square(cut.topRows()));
        return new Quadrant(cut, area, square -> !square.equals(centre), true, tables);
    }

    /** The weighted count for the columns, besides the middle one, that have their queen above the bottom half. */
    long count(int left, int right) {
        if (left > right) {
            return 0;
        }
        Quadrant.Table bottomLeft = corners.bottomLeft().table(left ^ allLines);
        Quadrant.Table bottomRight = corners.bottomRight().table(right ^ allLines);
        bottoms.clear();
        for (int rows = 0; rows <= allLines; rows++) {
            if (Integer.bitCount(rows) == Integer.bitCount(left ^ allLines)) {
                join.addBottoms(bottoms, bottomLeft, rows, bottomRight, rows ^ allLines);
            }
        }
        long sum =
                addTops(leftWithMiddle.table(left << 1 | 1), corners.topRight().table(right), Integer.bitCount(right));
        if (left < right) {
            sum += addTops(
                    rightWithMiddle.table(right << 1 | 1), corners.topLeft().table(left), Integer.bitCount(left));
        }
        return 8 * (sum + join.finishBatch(bottoms));
    }

    /** Returns the boards of the batches that filled up on the way. */
    private long addTops(Quadrant.Table withMiddle, Quadrant.Table corner, int cornerQueens) {
        long sum = 0;
        for (int rows = 0; rows <= allLines; rows++) {
            if (Integer.bitCount(rows) == cornerQueens
                    && join.addTops(corner, rows, withMiddle, (rows ^ allLines) << 1 | 1)) {
                sum += join.finishBatch(bottoms);
            }
        }
        return sum;
    }
}
