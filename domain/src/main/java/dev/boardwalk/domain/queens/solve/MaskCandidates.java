package dev.boardwalk.domain.queens.solve;

/** Candidates for up to 64 free rows: a word for each line, copied at each depth so that lifting is free. */
final class MaskCandidates implements Candidates {
    private final int size;
    private final int boardSize;
    private final int[] rows;
    private final int[] columns;
    /** For a row of the board, plus the board's size, its bit if it is free. The padding saves range tests. */
    private final long[] rowBits;

    private final long[] columnBits;
    private final long[][] masks;
    private long openRows;
    private long openColumns;
    private long forcedRows;
    private long forcedColumns;
    private int depth;

    MaskCandidates(RemainingBoard remaining) {
        size = remaining.size();
        boardSize = remaining.boardSize();
        rows = new int[size];
        columns = new int[size];
        rowBits = new long[3 * boardSize];
        columnBits = new long[3 * boardSize];
        masks = new long[size + 1][2 * size];
        for (int row = 0; row < size; row++) {
            rows[row] = remaining.row(row);
            columns[row] = remaining.column(row);
            rowBits[boardSize + rows[row]] = 1L << row;
            columnBits[boardSize + columns[row]] = 1L << row;
            openRows |= 1L << row;
            for (int col = 0; col < size; col++) {
                if (remaining.isOpen(rows[row], remaining.column(col))) {
                    masks[0][row] |= 1L << col;
                    masks[0][size + col] |= 1L << row;
                }
            }
        }
        openColumns = openRows;
    }

    @Override
    public int tightestLine(float[] inverseWeights) {
        // Most steps are forced, and then only the forced lines need comparing.
        boolean forced = (forcedRows | forcedColumns) != 0;
        return (int) Math.min(
                tightest(forced ? forcedRows : openRows, 0, inverseWeights),
                tightest(forced ? forcedColumns : openColumns, size, inverseWeights));
    }

    /** The score above the line's number. Floats that are not negative sort as their bits do. */
    private long tightest(long open, int first, float[] inverseWeights) {
        long[] level = masks[depth];
        long best = Long.MAX_VALUE;
        for (long lines = open; lines != 0; lines &= lines - 1) {
            int line = first + Long.numberOfTrailingZeros(lines);
            float score = Long.bitCount(level[line]) * inverseWeights[line];
            best = Math.min(best, (long) Float.floatToRawIntBits(score) << Integer.SIZE | line);
        }
        return best;
    }

    @Override
    public int nextCandidate(int line, int position) {
        long rest = position == size ? 0 : masks[depth][line] >>> position;
        return rest == 0 ? size : position + Long.numberOfTrailingZeros(rest);
    }

    @Override
    public void put(int row, int col) {
        openRows &= ~(1L << row);
        openColumns &= ~(1L << col);
        forcedRows = removeAttacked(openRows, 0, rows, rows[row], columnBits, boardSize + columns[col]);
        forcedColumns = removeAttacked(openColumns, size, columns, columns[col], rowBits, boardSize + rows[row]);
        depth++;
    }

    /**
     * On a parallel line at some distance, a queen attacks the square opposite and those as far to either side.
     * Returns the lines that are left with fewer than two candidates.
     */
    private long removeAttacked(long open, int first, int[] linesAt, int queenAt, long[] crossBits, int cross) {
        long[] before = masks[depth];
        long[] after = masks[depth + 1];
        long opposite = crossBits[cross];
        long forcedLines = 0;
        for (long lines = open; lines != 0; lines &= lines - 1) {
            int line = Long.numberOfTrailingZeros(lines);
            int distance = linesAt[line] - queenAt;
            long left = before[first + line] & ~(opposite | crossBits[cross + distance] | crossBits[cross - distance]);
            after[first + line] = left;
            forcedLines |= (long) ((Long.bitCount(left) - 2) >>> 31) << line;
        }
        return forcedLines;
    }

    @Override
    public void lift(int row, int col) {
        openRows |= 1L << row;
        openColumns |= 1L << col;
        forcedRows = 0;
        forcedColumns = 0;
        depth--;
    }
}
