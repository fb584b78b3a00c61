package dev.boardwalk.domain.board;

import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The size of a rectangular board. It also converts between a square and its index, {@code row * cols + col}. */
public record Dimensions(int rows, int cols) {
    public Dimensions {
        if (rows < 1 || cols < 1) {
            throw new IllegalArgumentException("A board needs a square: " + rows + "x" + cols);
        }
    }

    public static Dimensions square(int side) {
        return new Dimensions(side, side);
    }

    public Dimensions transposed() {
        return new Dimensions(cols, rows);
    }

    public long area() {
        return (long) rows * cols;
    }

    public int shortSide() {
        return Math.min(rows, cols);
    }

    public int longSide() {
        return Math.max(rows, cols);
    }

    public boolean contains(int row, int col) {
        return row >= 0 && row < rows && col >= 0 && col < cols;
    }

    public boolean contains(Square square) {
        return contains(square.row(), square.col());
    }

    public int indexOf(Square square) {
        return square.row() * cols + square.col();
    }

    public Square squareAt(int index) {
        return new Square(index / cols, index % cols);
    }

    /** All the squares, in reading order. */
    public Stream<Square> squares() {
        return IntStream.range(0, Math.toIntExact(area())).mapToObj(this::squareAt);
    }

    @Override
    public String toString() {
        return rows + "x" + cols;
    }
}
