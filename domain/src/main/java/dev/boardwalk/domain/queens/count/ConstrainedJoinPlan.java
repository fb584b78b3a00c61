package dev.boardwalk.domain.queens.count;

import dev.boardwalk.domain.board.Square;
import java.util.OptionalLong;
import java.util.function.Predicate;

/**
 * Counts the N-Queens solutions of a board with given queens or blocked squares, by <em>joining</em> halves. It lists
 * the ways to fill the top half of the board and the ways to fill the bottom half, and counts the pairs that share no
 * column and no diagonal. Each half is put together from two {@link Quadrant}s.
 *
 * <p>A <em>unit</em> of work is one choice of the columns that the top half uses. On large boards it is one
 * <em>slice</em> of that choice, a part that {@link HalfJoin} can fit in memory. The board need not be symmetric, so
 * every choice is counted in full.
 */
final class ConstrainedJoinPlan implements CountPlan {
    private final MiddleCut cut;
    /** The number of rows in the top half, and of columns in the left half. */
    private final int upperLines;
    /** The number of rows in the bottom half, and of columns in the right half. */
    private final int lowerLines;

    private final int sliceWidth;
    private final ColumnSets columnSets;
    private final StridePermutation order;
    private final Quadrants quadrants;

    ConstrainedJoinPlan(int size, Predicate<Square> allowed, long tableBytes) {
        cut = new MiddleCut(size);
        upperLines = cut.topRows();
        lowerLines = size - upperLines;
        sliceWidth = HalfJoin.sliceWidth(size);
        columnSets = new ColumnSets(size, upperLines);
        order = new StridePermutation(units());
        quadrants = Quadrants.covering(cut, allowed, new TableBudget(tableBytes));
    }

    @Override
    public String splitName() {
        return "board-quadrants-1/" + sliceWidth;
    }

    @Override
    public long units() {
        return columnSets.size() << sliceWidth;
    }

    @Override
    public long bytesPerCounter() {
        return HalfJoin.bytesPerCounter(cut.size());
    }

    @Override
    public long tableBytes() {
        return TableBudget.forAllTables(cut.size());
    }

    @Override
    public UnitCounter newCounter(Kernel kernel) {
        HalfJoin join = new HalfJoin(cut, sliceWidth, kernel);
        HalfMasks bottoms = new HalfMasks();
        return (unit, budget) -> {
            long number = order.at(unit);
            int columns = columnSets.at(number % columnSets.size());
            join.selectSlice((int) (number / columnSets.size()));
            return OptionalLong.of(count(join, bottoms, columns >>> lowerLines, columns & allOf(lowerLines)));
        };
    }

    /** Counts the solutions whose top half uses these columns of the left and of the right quadrant. */
    private long count(HalfJoin join, HalfMasks bottoms, int left, int right) {
        Quadrant.Table topLeft = quadrants.topLeft().table(left);
        Quadrant.Table topRight = quadrants.topRight().table(right);
        if (topLeft.isEmpty() || topRight.isEmpty()) {
            return 0;
        }
        Quadrant.Table bottomLeft = quadrants.bottomLeft().table(left ^ allOf(upperLines));
        Quadrant.Table bottomRight = quadrants.bottomRight().table(right ^ allOf(lowerLines));
        bottoms.clear();
        for (int rows = 0; rows <= allOf(lowerLines); rows++) {
            if (bottomLeft.uses(rows)) {
                join.addBottoms(bottoms, bottomLeft, rows, bottomRight, rows ^ allOf(lowerLines));
            }
        }
        long sum = 0;
        for (int rows = 0; bottoms.size() > 0 && rows <= allOf(upperLines); rows++) {
            if (topLeft.uses(rows) && join.addTops(topLeft, rows, topRight, rows ^ allOf(upperLines))) {
                sum += join.finishBatch(bottoms);
            }
        }
        return sum + join.finishBatch(bottoms);
    }

    private static int allOf(int lines) {
        return (1 << lines) - 1;
    }
}
