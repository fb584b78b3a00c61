package dev.boardwalk.domain.queens;

import dev.boardwalk.domain.board.Square;
import java.util.Optional;

/** A line along which queens attack. */
public enum AttackLine {
    ROW,
    COLUMN,
    /** From the top left to the bottom right: {@code row - col} is constant. */
    FALLING_DIAGONAL,
    /** From the bottom left to the top right: {@code row + col} is constant. */
    RISING_DIAGONAL;

    /** The line that two different squares share, if any. */
    public static Optional<AttackLine> between(Square a, Square b) {
        int down = b.row() - a.row();
        int right = b.col() - a.col();
        if (down == 0) {
            return Optional.of(ROW);
        }
        if (right == 0) {
            return Optional.of(COLUMN);
        }
        if (down == right) {
            return Optional.of(FALLING_DIAGONAL);
        }
        return down == -right ? Optional.of(RISING_DIAGONAL) : Optional.empty();
    }
}
