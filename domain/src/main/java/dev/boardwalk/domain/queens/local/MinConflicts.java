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

    private final AttackedQueens attacked;

    public MinConflicts(int size, RandomGenerator random) {
        this.random = random;
        board = new FullBoard(size);
        placeGreedily(size);
        attacked = new AttackedQueens(board);
    }

    @Override
    public LocalStep step() {
        int row = attacked.randomRow(random);
        int col = leastAttackedColumn(row, /* hasQueen= */ true);
        return attacked.move(row, col);
    }

    private void placeGreedily(int size) {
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
