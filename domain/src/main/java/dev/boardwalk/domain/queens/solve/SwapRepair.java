package dev.boardwalk.domain.queens.solve;

import dev.boardwalk.domain.search.Budget;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntUnaryOperator;
import java.util.random.RandomGenerator;

/**
 * Finds a random solution by local search, after the method of Sosic and Gu. It takes about linear time on boards that
 * have plenty of solutions. It can fail, and a failure does not prove that there is no solution.
 *
 * <p>The rows always hold a permutation of the columns, so only diagonals and blocked squares need testing. First, each
 * row in turn takes a random unused column in which its queen is safe. The few rows that find none stay
 * <em>unplaced</em>, and hold a spare column without a queen. Each of those then swaps columns with other rows until it
 * is safe too.
 */
final class SwapRepair {
    private static final int GREEDY_TRIES = 100;
    private static final int CHECK_EVERY = (1 << 16) - 1;

    private final IntUnaryOperator boardRow;
    private final BlockedSquares blocked;
    private final Diagonals diagonals;
    /** Each row's column on the whole board. For an unplaced row, it is the spare column. */
    private final int[] columns;

    private final RandomGenerator random;
    private final BitSet unplaced = new BitSet();

    /** Says which squares of the board are blocked. */
    @FunctionalInterface
    private interface BlockedSquares {
        boolean contains(int row, int col);
    }

    private SwapRepair(
            int size,
            IntUnaryOperator boardRow,
            IntUnaryOperator boardColumn,
            BlockedSquares blocked,
            Diagonals diagonals,
            RandomGenerator random) {
        this.boardRow = boardRow;
        this.blocked = blocked;
        this.diagonals = diagonals;
        this.random = random;
        columns = new int[size];
        Arrays.setAll(columns, boardColumn);
    }

    static SwapRepair onEmptyBoard(int size, RandomGenerator random) {
        return new SwapRepair(size, row -> row, col -> col, (row, col) -> false, new Diagonals(size), random);
    }

    static SwapRepair on(RemainingBoard remaining, RandomGenerator random) {
        return new SwapRepair(
                remaining.freeRowCount(),
                remaining::row,
                remaining::column,
                remaining::isBlocked,
                remaining.diagonals(),
                random);
    }

    /** Returns a row's column on the whole board, after a run has succeeded. */
    int column(int row) {
        return columns[row];
    }

    /**
     * Returns whether every row got a queen. The run fails if the budget runs out, or if one unplaced row takes more
     * than {@code maxTries} tries to mend.
     */
    boolean run(long maxTries, Budget budget) {
        for (int row = 0; row < columns.length; row++) {
            if ((row & CHECK_EVERY) == CHECK_EVERY && budget.isSpent()) {
                return false;
            }
            if (!placeGreedily(row)) {
                unplaced.set(row);
            }
        }
        for (int row = unplaced.nextSetBit(0); row >= 0; row = unplaced.nextSetBit(0)) {
            if (!placeBySwapping(row, maxTries, budget)) {
                return false;
            }
        }
        return true;
    }

    private boolean placeGreedily(int row) {
        for (int tries = 0; tries < GREEDY_TRIES; tries++) {
            int other = row + random.nextInt(columns.length - row);
            if (fits(row, columns[other])) {
                swap(row, other);
                toggle(row);
                return true;
            }
        }
        return false;
    }

    /**
     * Mends one unplaced row by swapping columns with random other rows, until the unplaced row is safe in the column
     * that it holds.
     *
     * <p>On every second try, the row may take the other row's column, and the other row becomes the unplaced one.
     * Otherwise the other row moves to the spare column if it is safe there, which frees a new spare column. Both kinds
     * of swap are needed, because it may be either the row or the column that is hard to place.
     */
    private boolean placeBySwapping(int first, long maxTries, Budget budget) {
        int row = first;
        for (long tries = 1; tries <= maxTries; tries++) {
            if (fits(row, columns[row])) {
                toggle(row);
                unplaced.clear(row);
                return true;
            }
            if ((tries & CHECK_EVERY) == 0 && budget.isSpent()) {
                return false;
            }
            int other = random.nextInt(columns.length);
            if (unplaced.get(other)) {
                swap(row, other);
            } else if (tries % 2 == 0 && fits(row, columns[other])) {
                toggle(other);
                swap(row, other);
                toggle(row);
                unplaced.clear(row);
                unplaced.set(other);
                row = other;
            } else if (fits(other, columns[row])) {
                toggle(other);
                swap(row, other);
                toggle(other);
            }
        }
        return false;
    }

    private boolean fits(int row, int col) {
        int onBoard = boardRow.applyAsInt(row);
        return diagonals.areFree(onBoard, col) && !blocked.contains(onBoard, col);
    }

    private void toggle(int row) {
        diagonals.toggle(boardRow.applyAsInt(row), columns[row]);
    }

    private void swap(int row, int other) {
        int col = columns[row];
        columns[row] = columns[other];
        columns[other] = col;
    }
}
