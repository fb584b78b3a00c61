package dev.boardwalk.domain.queens.count;

import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;

/**
 * Counts the N-Queens solutions of an odd board that have no queen on the centre square, by finding one in eight of
 * them. It is a part of {@link EmptyBoardJoinPlan}. It makes the ways to fill the top half and the bottom half out of
 * quarters of the board, and a {@link HalfJoin} counts the pairs that fit.
 *
 * <p>Such a solution has one queen in the middle row and another in the middle column. They are at different distances
 * from the centre, or they would share a diagonal. Of the solution's eight rotations and mirror images, exactly two
 * have the column's queen in the top half and further out than the row's queen. Those two are mirror images of each
 * other, so only one choice of columns in two has to be counted.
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

    /**
     * Makes a top quadrant that includes its part of the middle row and the middle column.
     *
     * @param colStep -1 for the left quadrant, or 1 for the right one
     */
    static Quadrant quadrantWithMiddleLines(MiddleCut cut, int colStep, TableBudget tables) {
        Square centre = new Square(cut.size() / 2, cut.size() / 2);
        Quadrant.Area area = new Quadrant.Area(centre, -1, colStep, Dimensions.square(cut.topRows()));
        return new Quadrant(cut, area, square -> !square.equals(centre), /* hasMiddleLines= */ true, tables);
    }

    /**
     * Returns eight times the number of solutions found in which these columns, and the middle one, have their queens
     * in the top half. Each set of columns has one bit for each column, from the centre outwards.
     */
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
        // The middle row's queen may also be on the right. With equal sets of columns, those solutions are mirror
        // images of the ones just counted, and are skipped.
        if (left < right) {
            sum += addTops(
                    rightWithMiddle.table(right << 1 | 1), corners.topLeft().table(left), Integer.bitCount(left));
        }
        return 8 * (sum + join.finishBatch(bottoms));
    }

    /**
     * Adds the tops that two quadrants make. Returns the number of solutions in the batches that filled up meanwhile.
     */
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
