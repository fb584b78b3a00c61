package dev.boardwalk.domain.queens.local;

import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.queens.Placement;
import java.util.random.RandomGenerator;

/**
 * A board with one queen in each row. It counts the queens on each column and diagonal, so that the effect of any move is
 * known in constant time.
 */
public final class FullBoard {
    private final int size;
    private final int[] columnOfRow;
    private final int[] inColumn;
    private final int[] onRising;
    private final int[] onFalling;
    private long attackingPairs;

    /** A board without queens. Each row must get one with {@link #add} before anything else is asked of it. */
    FullBoard(int size) {
        this.size = size;
        columnOfRow = new int[size];
        inColumn = new int[size];
        onRising = new int[2 * size - 1];
        onFalling = new int[2 * size - 1];
    }

    public static FullBoard of(int... columns) {
        FullBoard board = new FullBoard(columns.length);
        for (int row = 0; row < columns.length; row++) {
            board.add(row, columns[row]);
        }
        return board;
    }

    static FullBoard random(int size, RandomGenerator random) {
        FullBoard board = new FullBoard(size);
        for (int row = 0; row < size; row++) {
            board.add(row, random.nextInt(size));
        }
        return board;
    }

    public int size() {
        return size;
    }

    public int column(int row) {
        return columnOfRow[row];
    }

    public long attackingPairs() {
        return attackingPairs;
    }

    /** How many attacking pairs there would be if the row's queen stood in this column. */
    public long pairsAfterMove(int row, int col) {
        return attackingPairs - attackersOf(row, columnOfRow[row]) + attackersOf(row, col);
    }

    /** How many queens of other rows attack a square. */
    int attackersOf(int row, int col) {
        // A queen is counted on all three of her own lines.
        return queensOnLinesThrough(row, col) - (col == columnOfRow[row] ? 3 : 0);
    }

    int queensOnLinesThrough(int row, int col) {
        return inColumn[col] + onRising[row + col] + onFalling[row - col + size - 1];
    }

    void add(int row, int col) {
        attackingPairs += queensOnLinesThrough(row, col);
        columnOfRow[row] = col;
        count(row, col, 1);
    }

    /** Moves a row's queen, and returns the step that says whether the board got better. */
    LocalStep move(int row, int col) {
        int from = columnOfRow[row];
        long before = attackingPairs;
        attackingPairs -= attackersOf(row, from);
        count(row, from, -1);
        add(row, col);
        LocalStep.Kind kind = attackingPairs < before
                ? LocalStep.Kind.BETTER
                : attackingPairs == before ? LocalStep.Kind.SIDEWAYS : LocalStep.Kind.WORSE;
        return new LocalStep(kind, new Square(row, from), new Square(row, col));
    }

    private void count(int row, int col, int change) {
        inColumn[col] += change;
        onRising[row + col] += change;
        onFalling[row - col + size - 1] += change;
    }

    /** A copy of the queens' columns. */
    public Placement placement() {
        return Placement.of(columnOfRow);
    }
}
