package dev.boardwalk.domain.queens.count;

import dev.boardwalk.domain.board.Clash;
import dev.boardwalk.domain.board.Square;
import java.util.OptionalLong;

/**
 * Counts all the N-Queens solutions of an empty board, for N from 2, by <em>joining</em> halves. It lists the ways to
 * fill the top half of the board and the ways to fill the bottom half, and counts the pairs that share no column and no
 * diagonal. A <em>unit</em> of work is one choice of the columns that the top half uses. On large boards it is one
 * <em>slice</em> of that choice, a part that {@link HalfJoin} can fit in memory.
 *
 * <p>For even N, {@link CornerQuadrantCount} does every unit. For odd N, each choice has two units: that class counts
 * the solutions with a queen on the centre square, and {@link OffCentreCount} counts the others. Both use the board's
 * symmetry to skip most of the work.
 */
final class EmptyBoardJoinPlan implements CountPlan {
    private final MiddleCut cut;
    private final int half;
    private final int sliceWidth;
    /** The number of units for each choice of columns and each slice: 1 for even N, and 2 for odd N. */
    private final int cases;

    private final ColumnSets columnSets;
    private final StridePermutation order;
    private final Quadrants corners;
    /** The corner quadrants without the squares that a queen on the centre square attacks. */
    private final Quadrants aroundCentre;

    private final Quadrant leftWithMiddle;
    private final Quadrant rightWithMiddle;

    EmptyBoardJoinPlan(int size, long tableBytes) {
        this(size, HalfJoin.sliceWidth(size), tableBytes);
    }

    EmptyBoardJoinPlan(int size, int sliceWidth, long tableBytes) {
        this.sliceWidth = sliceWidth;
        cut = new MiddleCut(size);
        half = size / 2;
        cases = 1 + size % 2;
        columnSets = new ColumnSets(2 * half, half);
        order = new StridePermutation(units());
        TableBudget tables = new TableBudget(tableBytes);
        corners = Quadrants.corners(cut, square -> true, tables);
        Square centre = new Square(half, half);
        aroundCentre =
                Quadrants.corners(cut, square -> Clash.onALine(square, centre).isEmpty(), tables);
        leftWithMiddle = OffCentreCount.quadrantWithMiddleLines(cut, -1, tables);
        rightWithMiddle = OffCentreCount.quadrantWithMiddleLines(cut, 1, tables);
    }

    @Override
    public String splitName() {
        return "quadrants-1/" + sliceWidth;
    }

    @Override
    public long units() {
        return (columnSets.size() * cases) << sliceWidth;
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
        CornerQuadrantCount cornerCount = new CornerQuadrantCount(cut, cases == 1 ? corners : aroundCentre, join);
        OffCentreCount offCentreCount = new OffCentreCount(cut, corners, leftWithMiddle, rightWithMiddle, join);
        return (unit, budget) -> {
            long number = order.at(unit);
            int columns = columnSets.at(number % columnSets.size());
            int left = columns >>> half;
            int right = columns & ((1 << half) - 1);
            int variant = (int) (number / columnSets.size());
            join.selectSlice(variant / cases);
            return OptionalLong.of(
                    variant % cases == 0 ? cornerCount.count(left, right) : offCentreCount.count(left, right));
        };
    }
}
