package dev.boardwalk.domain.queens;

import dev.boardwalk.domain.search.Budget;

/**
 * The textbook search: one queen a row, trying columns from the left, by recursion. Three arrays of flags
 * say which columns and diagonals are taken, so testing a square takes constant time. Solutions come out in
 * dictionary order. The time grows faster than exponentially with N.
 */
public final class Backtracking {
    private static final int PLACEMENTS_BETWEEN_CHECKS = 1 << 14;

    private final int size;
    private final Budget budget;
    private final boolean[][] ruledOut;
    private final int[] columnOfRow;
    private final boolean[] columnTaken;
    private final boolean[] risingTaken;
    private final boolean[] fallingTaken;
    private long squaresTried;
    private long queensPlaced;

    public Backtracking(QueensProblem problem, Budget budget) {
        this.size = problem.size();
        this.budget = budget;
        ruledOut = problem.ruledOut();
        columnOfRow = new int[size];
        columnTaken = new boolean[size];
        risingTaken = new boolean[2 * size - 1];
        fallingTaken = new boolean[2 * size - 1];
    }

    /**
     * Hands each solution to the listener as it is found.
     *
     * @return whether the search ran to its end, stopped by neither the listener nor the budget
     */
    public boolean search(SolutionListener listener) {
        return placeFrom(0, listener);
    }

    private boolean placeFrom(int row, SolutionListener listener) {
        if (row == size) {
            return listener.found(Placement.of(columnOfRow));
        }
        for (int col = 0; col < size; col++) {
            squaresTried++;
            if (isSafe(row, col)) {
                if (++queensPlaced % PLACEMENTS_BETWEEN_CHECKS == 0 && budget.isSpent()) {
                    return false;
                }
                columnOfRow[row] = col;
                mark(row, col, /* taken= */ true);
                boolean goOn = placeFrom(row + 1, listener);
                mark(row, col, /* taken= */ false);
                if (!goOn) {
                    return false;
                }
            }
        }
        return true;
    }

    private boolean isSafe(int row, int col) {
        return !columnTaken[col]
                && !risingTaken[row + col]
                && !fallingTaken[row - col + size - 1]
                && !ruledOut[row][col];
    }

    private void mark(int row, int col, boolean taken) {
        columnTaken[col] = taken;
        risingTaken[row + col] = taken;
        fallingTaken[row - col + size - 1] = taken;
    }

    public long squaresTried() {
        return squaresTried;
    }

    public long queensPlaced() {
        return queensPlaced;
    }
}
