package dev.boardwalk.domain.queens;

import dev.boardwalk.domain.board.Square;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One queen in each row of a square board. */
public final class Placement {
    private final int[] columns;

    private Placement(int[] columns) {
        this.columns = columns;
    }

    /** A placement with each row's column, from 0. */
    public static Placement of(int... columns) {
        return new Placement(columns.clone());
    }

    public int size() {
        return columns.length;
    }

    public int column(int row) {
        return columns[row];
    }

    public boolean hasQueenOn(Square square) {
        return columns[square.row()] == square.col();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Placement placement && Arrays.equals(columns, placement.columns);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(columns);
    }

    @Override
    public String toString() {
        return Arrays.toString(columns);
    }
}
