package dev.boardwalk.domain.queens;

import dev.boardwalk.domain.board.Square;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * An attack between two queens that share a row, a column or a diagonal. The attacker is the one that was placed first.
 */
public record Conflict(Square attacker, Square victim, AttackLine line) {
    public static Optional<Conflict> between(Square attacker, Square victim) {
        return AttackLine.between(attacker, victim).map(line -> new Conflict(attacker, victim, line));
    }

    /** The squares that the attack crosses, without the two queens' own. */
    public List<Square> crossed() {
        int down = victim.row() - attacker.row();
        int right = victim.col() - attacker.col();
        return IntStream.range(1, Math.max(Math.abs(down), Math.abs(right)))
                .mapToObj(step -> new Square(
                        attacker.row() + step * Integer.signum(down), attacker.col() + step * Integer.signum(right)))
                .toList();
    }
}
