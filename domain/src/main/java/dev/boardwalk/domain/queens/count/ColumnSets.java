package dev.boardwalk.domain.queens.count;

/**
 * Numbers the ways to choose a fixed number of columns, so that a piece of an N-Queens count can name by one number the
 * columns that have their queens in the top half of the board. This is the combinatorial number system: for two columns
 * of four, the numbers 0 to 5 stand for 0011, 0101, 0110, 1001, 1010 and 1100.
 */
final class ColumnSets {
    private final int columns;
    private final int chosen;
    private final long[][] binomial;

    ColumnSets(int columns, int chosen) {
        this.columns = columns;
        this.chosen = chosen;
        binomial = new long[columns + 1][chosen + 1];
        for (int n = 0; n <= columns; n++) {
            binomial[n][0] = 1;
            for (int k = 1; n > 0 && k <= chosen; k++) {
                binomial[n][k] = binomial[n - 1][k - 1] + binomial[n - 1][k];
            }
        }
    }

    long size() {
        return binomial[columns][chosen];
    }

    /** Returns the set with this number, as one bit for each column. */
    int at(long number) {
        int set = 0;
        long rest = number;
        int left = chosen;
        for (int column = columns - 1; left > 0; column--) {
            if (rest >= binomial[column][left]) {
                rest -= binomial[column][left--];
                set |= 1 << column;
            }
        }
        return set;
    }
}
