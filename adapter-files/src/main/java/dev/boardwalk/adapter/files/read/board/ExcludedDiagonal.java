package dev.boardwalk.adapter.files.read.board;

import dev.boardwalk.domain.board.Square;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A blocked diagonal, which CSPLib's problem 079 writes as {@code [number,kind]}. Rows and columns count from 0. Kind 1
 * is the / diagonal on which {@code row + col} is the number. Kind 0 is the \ diagonal on which
 * {@code row - col + size - 1} is the number.
 */
record ExcludedDiagonal(int size, int number, boolean rising) {
    /** Returns the diagonal, or nothing if the board has no such diagonal. */
    static Optional<ExcludedDiagonal> of(int size, long number, long kind) {
        return number >= 0 && number <= 2L * (size - 1) && (kind == 0 || kind == 1)
                ? Optional.of(new ExcludedDiagonal(size, (int) number, kind == 1))
                : Optional.empty();
    }

    int length() {
        return size - Math.abs(number - (size - 1));
    }

    Stream<Square> squares() {
        int topRow = Math.max(0, number - (size - 1));
        return IntStream.range(topRow, topRow + length())
                .mapToObj(row -> new Square(row, rising ? number - row : row + size - 1 - number));
    }
}
