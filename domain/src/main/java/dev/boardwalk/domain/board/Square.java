package dev.boardwalk.domain.board;

/** A square, counted from 0 at the top left. */
public record Square(int row, int col) {
    public Square transposed() {
        return new Square(col, row);
    }
}
