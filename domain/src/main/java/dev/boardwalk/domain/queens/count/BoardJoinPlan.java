package dev.boardwalk.domain.queens.count;

import dev.boardwalk.domain.board.Square;
import java.util.OptionalLong;
import java.util.function.Predicate;

/** The join for a board with given queens or blocked squares, which has no symmetry to use. */
final class BoardJoinPlan implements CountPlan {
    private final Border border;
    private final int near;
    private final int far;
    private final int sliceWidth;
    private final ColumnSets sets;
    private final Shuffle order;
    private final Quadrants quadrants;

    BoardJoinPlan(int size, Predicate<Square> allowed, long tableBytes) {
        border = new Border(size);
        near = border.topRows();
        far = size - near;
        sliceWidth = HalfJoin.sliceWidth(size);
        sets = new ColumnSets(size, near);
        order = new Shuffle(units());
        quadrants = Quadrants.covering(border, allowed, new TableBudget(tableBytes));
    }

    @Override
    public String split() {
        return "board-quadrants-1/" + sliceWidth;
    }

    @Override
    public long units() {
        return sets.size() << sliceWidth;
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
        Halves bottoms = new Halves();
        return (unit, budget) -> {
            long number = order.at(unit);
            int columns = sets.at(number % sets.size());
            join.selectSlice((int) (number / sets.size()));
            return OptionalLong.of(count(join, bottoms, columns >>> far, columns & all(far)));
        };
    }

    private long count(HalfJoin join, Halves bottoms, int left, int right) {
        Quadrant.Table topLeft = quadrants.topLeft().table(left);
        Quadrant.Table topRight = quadrants.topRight().table(right);
        if (topLeft.masks().length == 0 || topRight.masks().length == 0) {
            return 0;
        }
        Quadrant.Table bottomLeft = quadrants.bottomLeft().table(left ^ all(near));
        Quadrant.Table bottomRight = quadrants.bottomRight().table(right ^ all(far));
        bottoms.clear();
        for (int rows = 0; rows <= all(far); rows++) {
            join.addBottoms(bottoms, bottomLeft, rows, bottomRight, rows ^ all(far));
        }
        long sum = 0;
        for (int rows = 0; bottoms.size() > 0 && rows <= all(near); rows++) {
            if (join.addTops(topLeft, rows, topRight, rows ^ all(near))) {
                sum += join.finishBatch(bottoms);
            }
        }
        return sum + join.finishBatch(bottoms);
    }

    private static int all(int lines) {
        return (1 << lines) - 1;
    }
}
