package dev.boardwalk.domain.queens.count;

/** The ways to choose some of the columns, numbered so that a unit of work can name one. */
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

    /** The set with this number, as a bit for each column. */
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
