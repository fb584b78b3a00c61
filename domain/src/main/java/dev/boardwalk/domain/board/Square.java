package dev.boardwalk.domain.board;

import org.jspecify.annotations.Nullable;

/** One square of a board. Its row and its column count from 0 at the top left. */
public record Square(int row, int col) {
    public Square transposed() {
        return new Square(col, row);
    }

    /** A record's own hash code would be the same for many squares, which makes a large set of holes very slow. */
    @Override
    public int hashCode() {
        return (row * 65_599 + col) * 0x9E3779B9;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Square square && row == square.row && col == square.col;
    }
}
