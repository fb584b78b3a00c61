package dev.boardwalk.domain.board;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Two queens that break a rule together. The attacker is the one that was placed first. */
public record Clash(Square attacker, Square victim, Cause cause) {
    /** What the two queens have in common. */
    public enum Cause {
        ROW,
        COLUMN,
        /** From the top left to the bottom right: {@code row - col} is constant. */
        FALLING_DIAGONAL,
        /** From the bottom left to the top right: {@code row + col} is constant. */
        RISING_DIAGONAL,
        /** They stand next to each other. */
        TOUCHING,
        REGION;

        public boolean isLine() {
            return this != TOUCHING && this != REGION;
        }
    }

    /** The clash of two chess queens, if they share a row, a column or a diagonal. */
    public static Optional<Clash> onALine(Square attacker, Square victim) {
        return sharedLine(victim.row() - attacker.row(), victim.col() - attacker.col())
                .map(line -> new Clash(attacker, victim, line));
    }

    private static Optional<Cause> sharedLine(int down, int right) {
        if (down == 0) {
            return Optional.of(Cause.ROW);
        }
        if (right == 0) {
            return Optional.of(Cause.COLUMN);
        }
        if (down == right) {
            return Optional.of(Cause.FALLING_DIAGONAL);
        }
        return down == -right ? Optional.of(Cause.RISING_DIAGONAL) : Optional.empty();
    }

    /** The squares that an attack along a line crosses, without the two queens' own. */
    public List<Square> crossed() {
        int down = victim.row() - attacker.row();
        int right = victim.col() - attacker.col();
        return IntStream.range(1, cause.isLine() ? Math.max(Math.abs(down), Math.abs(right)) : 0)
                .mapToObj(step -> new Square(
                        attacker.row() + step * Integer.signum(down), attacker.col() + step * Integer.signum(right)))
                .toList();
    }
}
