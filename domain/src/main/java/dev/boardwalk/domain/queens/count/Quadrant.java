package dev.boardwalk.domain.queens.count;

import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A quarter of the board, which lists the ways to put a queen in each of some of its columns. Its rows and columns
 * are numbered from the centre outwards, so that a set of them means the same in every quadrant, and turned
 * on its side too.
 */
final class Quadrant {
    private final int rows;
    private final long[][] squareMasks;
    private final int[] allowedRows;
    private final boolean hasMiddleLines;
    private final TableBudget tableBudget;
    private final AtomicReferenceArray<@Nullable Table> tables;

    /** The placements on one set of columns. Those on the set of rows {@code r} lie from {@code start[r]} to {@code start[r + 1]}. */
    @SuppressWarnings("ArrayRecordComponent")
    record Table(long[] masks, int[] start) {}

    /** Where a quadrant lies: its square nearest the centre, the steps that lead outwards, and its size. */
    record Area(Square innerCorner, int rowStep, int colStep, Dimensions size) {}

    /**
     * Makes a quadrant. One that is a {@code cross} includes the middle row and column, has a queen in each, and has the
     * row's queen nearer the centre than the column's.
     */
    Quadrant(MiddleCut cut, Area area, Predicate<Square> allowed, boolean hasMiddleLines, TableBudget tableBudget) {
        this.hasMiddleLines = hasMiddleLines;
        this.tableBudget = tableBudget;
        rows = area.size().rows();
        int cols = area.size().cols();
        squareMasks = new long[cols][rows];
        allowedRows = new int[cols];
        for (int col = 0; col < cols; col++) {
            for (int row = 0; row < rows; row++) {
                Square square = new Square(
                        area.innerCorner().row() + row * area.rowStep(),
                        area.innerCorner().col() + col * area.colStep());
                squareMasks[col][row] = cut.mask(square.row(), square.col());
                allowedRows[col] |= allowed.test(square) ? 1 << row : 0;
            }
        }
        tables = new AtomicReferenceArray<>(1 << cols);
    }

    Table table(int columns) {
        Table table = tables.get(columns);
        if (table == null) {
            table = new Builder().build(columns);
            if (tableBudget.tryReserve(
                    (long) Long.BYTES * table.masks().length + (long) Integer.BYTES * table.start().length)) {
                tables.set(columns, table);
            }
        }
        return table;
    }

    /** Backtracks column by column, then sorts the placements by their rows. */
    private final class Builder {
        private final int[] start = new int[(1 << rows) + 1];
        private long[] masks = new long[256];
        private int[] rowSets = new int[256];
        private int found;

        Table build(int columns) {
            place(columns, 0, 0, 0, 0, 0);
            for (int set = 1; set < start.length; set++) {
                start[set] += start[set - 1];
            }
            long[] sorted = new long[found];
            for (int i = 0; i < found; i++) {
                sorted[--start[rowSets[i]]] = masks[i];
            }
            return new Table(sorted, start);
        }

        /** {@code reach} is the row of the middle column's queen, before which the middle row's must come. */
        private void place(int columns, int taken, int falling, int rising, long mask, int middleColumnRow) {
            int col = Integer.numberOfTrailingZeros(columns);
            if (hasMiddleLines && taken != 0 && (taken & 1) == 0 && col >= middleColumnRow) {
                return;
            }
            if (columns == 0) {
                add(taken, mask);
                return;
            }
            int free = allowedRows[col] & ~(taken | falling >>> col | rising >>> (allowedRows.length - col));
            for (; free != 0; free &= free - 1) {
                int bit = free & -free;
                int row = Integer.numberOfTrailingZeros(bit);
                place(
                        columns & (columns - 1),
                        taken | bit,
                        falling | bit << col,
                        rising | bit << (allowedRows.length - col),
                        mask | squareMasks[col][row],
                        col == 0 ? row : middleColumnRow);
            }
        }

        private void add(int rowSet, long mask) {
            if (found == masks.length) {
                masks = Arrays.copyOf(masks, 2 * found);
                rowSets = Arrays.copyOf(rowSets, 2 * found);
            }
            masks[found] = mask;
            rowSets[found++] = rowSet;
            start[rowSet]++;
        }
    }
}
