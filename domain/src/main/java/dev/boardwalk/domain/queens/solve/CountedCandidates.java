package dev.boardwalk.domain.queens.solve;

import dev.boardwalk.domain.search.Budget;
import java.util.Arrays;

/**
 * Tracks where {@link LineBranchingSearch} can still put a queen, on a board of any size and in memory linear in N. A
 * <em>candidate</em> is a square that is neither blocked nor attacked, a <em>line</em> is a row or a column, and a line
 * is <em>free</em> if it has no given queen.
 *
 * <p>It stores only how many candidates each line has, and tests a square anew whenever it is asked for one. With M
 * free rows, the first count tests M * M squares, and putting down or lifting a queen tests up to 4M.
 */
final class CountedCandidates implements Candidates {
    private final RemainingBoard remaining;
    private final int size;
    private final Diagonals diagonals;
    /** For each column of the board, its number among the free columns, or -1 if it has a given queen. */
    private final int[] freeColumn;

    private final boolean[] filled;
    private final int[] counts;
    private int rowsCounted;

    CountedCandidates(RemainingBoard remaining) {
        this.remaining = remaining;
        size = remaining.freeRowCount();
        diagonals = remaining.diagonals();
        filled = new boolean[2 * size];
        counts = new int[2 * size];
        freeColumn = new int[remaining.boardSize()];
        Arrays.fill(freeColumn, -1);
        for (int col = 0; col < size; col++) {
            freeColumn[remaining.column(col)] = col;
        }
    }

    @Override
    public boolean prepare(Budget budget) {
        for (; rowsCounted < size; rowsCounted++) {
            if (budget.isSpent()) {
                return false;
            }
            for (int col = 0; col < size; col++) {
                tally(rowsCounted, col, 1);
            }
        }
        return true;
    }

    @Override
    public int tightestLine(float[] inverseWeights) {
        int best = -1;
        float least = Float.MAX_VALUE;
        for (int line = 0; line < filled.length; line++) {
            float score = counts[line] <= 1 ? counts[line] * Float.MIN_NORMAL : counts[line] * inverseWeights[line];
            if (!filled[line] && score < least) {
                least = score;
                best = line;
            }
        }
        return best;
    }

    @Override
    public int nextCandidate(int line, int position) {
        int next = counts[line] == 0 ? size : position;
        while (next < size && !(line < size ? isCandidate(line, next) : isCandidate(next, line - size))) {
            next++;
        }
        return next;
    }

    @Override
    public void put(int row, int col) {
        tallyAttacked(row, col, -1);
        toggle(row, col);
    }

    @Override
    public void lift(int row, int col) {
        toggle(row, col);
        tallyAttacked(row, col, 1);
    }

    private void toggle(int row, int col) {
        filled[row] = !filled[row];
        filled[size + col] = !filled[size + col];
        diagonals.toggle(remaining.row(row), remaining.column(col));
    }

    /**
     * Adds {@code change} to the counts of the row and the column of each candidate that a queen on this square takes
     * away.
     */
    private void tallyAttacked(int row, int col, int change) {
        for (int other = 0; other < size; other++) {
            tally(row, other, change);
            if (other != row) {
                int distance = remaining.row(other) - remaining.row(row);
                tally(other, col, change);
                tallyBoardColumn(other, remaining.column(col) + distance, change);
                tallyBoardColumn(other, remaining.column(col) - distance, change);
            }
        }
    }

    private void tallyBoardColumn(int row, int boardCol, int change) {
        if (boardCol >= 0 && boardCol < freeColumn.length && freeColumn[boardCol] >= 0) {
            tally(row, freeColumn[boardCol], change);
        }
    }

    private void tally(int row, int col, int change) {
        if (isCandidate(row, col)) {
            counts[row] += change;
            counts[size + col] += change;
        }
    }

    private boolean isCandidate(int row, int col) {
        return !filled[row]
                && !filled[size + col]
                && diagonals.areFree(remaining.row(row), remaining.column(col))
                && !remaining.isBlocked(remaining.row(row), remaining.column(col));
    }
}
