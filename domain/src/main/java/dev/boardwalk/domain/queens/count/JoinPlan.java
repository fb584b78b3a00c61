package dev.boardwalk.domain.queens.count;

import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.queens.AttackLine;
import java.util.OptionalLong;

/**
 * Counts all solutions of an empty board, N from 2. A unit is one choice of the columns that the top half uses, and
 * on large boards one slice of that. For odd N, each choice has a second unit for the boards with a central queen.
 */
final class JoinPlan implements CountPlan {
    private final Border border;
    private final int half;
    private final int sliceWidth;
    private final int kinds;
    private final ColumnSets sets;
    private final Shuffle order;
    private final Quadrants corners;
    private final Quadrants aroundCentre;
    private final Quadrant leftCross;
    private final Quadrant rightCross;

    JoinPlan(int size, long tableBytes) {
        this(size, HalfJoin.sliceWidth(size), tableBytes);
    }

    JoinPlan(int size, int sliceWidth, long tableBytes) {
        this.sliceWidth = sliceWidth;
        border = new Border(size);
        half = size / 2;
        kinds = 1 + size % 2;
        sets = new ColumnSets(2 * half, half);
        order = new Shuffle(units());
        TableBudget tables = new TableBudget(tableBytes);
        corners = Quadrants.corners(border, square -> true, tables);
        Square centre = new Square(half, half);
        aroundCentre = Quadrants.corners(
                border, square -> AttackLine.between(square, centre).isEmpty(), tables);
        leftCross = CrossCount.cross(border, -1, tables);
        rightCross = CrossCount.cross(border, 1, tables);
    }

    @Override
    public String split() {
        return "quadrants-1/" + sliceWidth;
    }

    @Override
    public long units() {
        return (sets.size() * kinds) << sliceWidth;
    }

    @Override
    public long bytesPerCounter() {
        return HalfJoin.bytes(border.size());
    }

    @Override
    public long tableBytes() {
        return TableBudget.forAllTables(border.size());
    }

    @Override
    public UnitCounter newCounter() {
        HalfJoin join = new HalfJoin(border, sliceWidth);
        CornerCount cornerCount = new CornerCount(border, kinds == 1 ? corners : aroundCentre, join);
        CrossCount crossCount = new CrossCount(border, corners, leftCross, rightCross, join);
        return (unit, budget) -> {
            long number = order.at(unit);
            int columns = sets.at(number % sets.size());
            int left = columns >>> half;
            int right = columns & ((1 << half) - 1);
            int variant = (int) (number / sets.size());
            join.selectSlice(variant / kinds);
            return OptionalLong.of(
                    variant % kinds == 0 ? cornerCount.count(left, right) : crossCount.count(left, right));
        };
    }
}
