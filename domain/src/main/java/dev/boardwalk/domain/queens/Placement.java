package dev.boardwalk.domain.queens;

import dev.boardwalk.domain.board.Square;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * An arrangement of one queen in each row of a square board, given by each row's column. Solvers return their solutions
 * in this form, but the class does not check for attacks.
 */
public final class Placement {
    private final int size;
    private final IntUnaryOperator columnOfRow;

    private Placement(int size, IntUnaryOperator columnOfRow) {
        this.size = size;
        this.columnOfRow = columnOfRow;
    }

    /** A placement with each row's column, from 0. */
    public static Placement of(int... columns) {
        int[] copy = columns.clone();
        return new Placement(copy.length, row -> copy[row]);
    }

    /** A placement of queens that are given in any order. Each row must have one. */
    public static Placement ofQueens(List<Square> queens) {
        int[] columns = new int[queens.size()];
        queens.forEach(queen -> columns[queen.row()] = queen.col());
        return of(columns);
    }

    /** A placement that asks for each column when it is needed, so that a huge one is never copied. */
    public static Placement view(int size, IntUnaryOperator columnOfRow) {
        return new Placement(size, columnOfRow);
    }

    public int size() {
        return size;
    }

    public int column(int row) {
        return columnOfRow.applyAsInt(row);
    }

    public boolean hasQueenOn(Square square) {
        return column(square.row()) == square.col();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Placement placement && Arrays.equals(columns(), placement.columns());
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(columns());
    }

    @Override
    public String toString() {
        return Arrays.toString(columns());
    }

    private int[] columns() {
        return IntStream.range(0, size).map(columnOfRow).toArray();
    }
}
