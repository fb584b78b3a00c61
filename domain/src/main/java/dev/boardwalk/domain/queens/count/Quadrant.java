package dev.boardwalk.domain.queens.count;

import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A quarter of an N-Queens board, which lists the ways to put one queen in each column of a given set. {@link HalfJoin}
 * combines those of two quadrants into ways to fill half the board. Each placement is stored as a <em>mask</em> of its
 * diagonals, whose bits {@link MiddleCut} assigns. A quadrant finds the placements by backtracking, and keeps the
 * resulting table for later use if there is memory for it. Threads may share a quadrant.
 *
 * <p>Rows and columns are numbered from the centre of the board outwards. A set of them therefore means the same in all
 * four quadrants, and also when the board is transposed.
 */
final class Quadrant {
    private final int rows;
    private final long[][] squareMasks;
    private final int[] allowedRows;
    private final boolean hasMiddleLines;
    private final TableBudget tableBudget;
    private final AtomicReferenceArray<@Nullable Table> tables;

    /**
     * The masks of all the placements on one set of columns, sorted by the set of rows that they use. The placements on
     * the set {@code r} are at the indexes from {@code start[r]} up to, but not including, {@code start[r + 1]}. The
     * array is {@linkplain JoinLoops#PADDING padded}.
     */
    @SuppressWarnings("ArrayRecordComponent")
    record Table(long[] masks, int[] start) {
        /** Whether any placement is on this set of rows. */
        boolean uses(int rows) {
            return start[rows + 1] > start[rows];
        }

        boolean isEmpty() {
            return start[start.length - 1] == 0;
        }
    }

    /**
     * Where a quadrant lies: its square nearest the centre, the steps of 1 or -1 that lead outwards from there, and its
     * size.
     */
    record Area(Square innerCorner, int rowStep, int colStep, Dimensions size) {}

    /**
     * Makes a quadrant whose queens may stand only on the allowed squares.
     *
     * @param hasMiddleLines whether row 0 and column 0 are the board's middle row and column. A placement then has a
     *     queen in each, and the row's queen is nearer the centre than the column's.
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

    /** Returns the placements on a set of columns, which has one bit for each column. */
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

    /**
     * Builds one table. It backtracks column by column, and then orders the placements by their rows with a counting
     * sort.
     */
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
            long[] sorted = new long[found + JoinLoops.PADDING];
            for (int i = 0; i < found; i++) {
                sorted[--start[rowSets[i]]] = masks[i];
            }
            return new Table(sorted, start);
        }

        /**
         * Puts a queen in each of the remaining {@code columns}. In a quadrant with the middle lines,
         * {@code middleColumnRow} is the row of the middle column's queen, and the middle row's queen must stand in a
         * column with a lower number.
         */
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
