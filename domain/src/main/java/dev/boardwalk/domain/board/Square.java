package dev.boardwalk.domain.board;

/** One square of a board. Its row and its column count from 0 at the top left. */
public record Square(int row, int col) {
    public Square transposed() {
        return new Square(col, row);
    }
}
