package dev.boardwalk.domain.queens.local;

import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * The min-conflicts heuristic (Minton, Johnston, Philips and Laird, 1992). It starts greedily, with each row's queen on a
 * square that the queens above attack least. Each step then puts a random attacked queen on the least attacked square of
 * her row, which may be the one that she is on. A step takes O(N) time, and the number of steps hardly grows with N.
 */
public final class MinConflicts implements LocalSearch {
    private final RandomGenerator random;
    private final FullBoard board;

    public MinConflicts(int size, RandomGenerator random) {
        this.random = random;
        board = new FullBoard(size);
        // Looking at every square of every row would take N * N steps. Only a column without a queen can have a safe
        // square, so those are tried in random order, and on average the third is safe.
        int[] freeColumns = IntStream.range(0, size).toArray();
        int free = size;
        for (int row = 0; row < size; row++) {
            boolean safe = false;
            for (int untried = free; untried > 0 && !safe; untried--) {
                swap(freeColumns, random.nextInt(untried), untried - 1);
                safe = board.queensOnLinesThrough(row, freeColumns[untried - 1]) == 0;
                if (safe) {
                    swap(freeColumns, untried - 1, --free);
                }
            }
            board.add(row, safe ? freeColumns[free] : leastAttackedColumn(row, /* hasQueen= */ false));
        }
    }

    @Override
    public LocalStep step() {
        RandomMinimum attacked = new RandomMinimum(random);
        for (int row = 0; row < board.size(); row++) {
            if (board.attackersOf(row, board.column(row)) > 0) {
                attacked.offer(row, 0);
            }
        }
        return board.move(attacked.candidate(), leastAttackedColumn(attacked.candidate(), /* hasQueen= */ true));
    }

    private int leastAttackedColumn(int row, boolean hasQueen) {
        RandomMinimum least = new RandomMinimum(random);
        for (int col = 0; col < board.size(); col++) {
            least.offer(col, hasQueen ? board.attackersOf(row, col) : board.queensOnLinesThrough(row, col));
        }
        return least.candidate();
    }

    private static void swap(int[] values, int i, int j) {
        int value = values[i];
        values[i] = values[j];
        values[j] = value;
    }

    @Override
    public FullBoard board() {
        return board;
    }
}
