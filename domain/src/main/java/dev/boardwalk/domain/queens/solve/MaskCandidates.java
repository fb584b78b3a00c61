package dev.boardwalk.domain.queens.solve;

/**
 * Tracks where {@link LineBranchingSearch} can still put a queen, on a board with up to 64 free rows. A
 * <em>candidate</em> is a square that is neither blocked nor attacked, a <em>line</em> is a row or a column, and a line
 * is <em>free</em> if it has no given queen.
 *
 * <p>Each line's candidates are the bits of one word, and each depth of the search has its own copy of the words.
 * Putting down a queen therefore takes time linear in the number of free rows, and lifting one takes constant time.
 */
final class MaskCandidates implements Candidates {
    private final int size;
    private final int boardSize;
    private final int[] rows;
    private final int[] columns;
    /**
     * At index {@code boardSize + r}, the bit of the board's row r if that row is free, and otherwise 0. The padding on
     * both sides saves testing whether a diagonal has left the board.
     */
    private final long[] rowBits;

    private final long[] columnBits;
    /** For each depth and each line, the line's candidates. */
    private final long[][] masks;
    /** The free rows that have no queen yet. */
    private long openRows;

    private long openColumns;
    /** The open rows that the latest queen left with fewer than two candidates. */
    private long forcedRows;

    private long forcedColumns;
    private int depth;

    MaskCandidates(RemainingBoard remaining) {
        size = remaining.freeRowCount();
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

    /**
     * Returns the best line's score in the high half of a long and its number in the low half, so that one comparison
     * handles both. This works because floats that are not negative are in the same order as their bits.
     */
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
     * Removes the squares that a new queen attacks from the open rows, or from the open columns. On a line at distance
     * d, the queen attacks the square straight opposite and the two squares d to either side of it. Returns the lines
     * that are left with fewer than two candidates.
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
