package dev.boardwalk.domain.deduction;

import dev.boardwalk.domain.board.Clash;
import dev.boardwalk.domain.board.Square;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Judges the queens on a puzzle's board, whether or not they are right: which clash, and which squares they rule out. */
public final class PlacedQueens {
    private final PuzzleBoard board;
    private final List<Square> queens;
    private final List<Attack> attacks;
    private final Map<Unit, Integer> queensInUnit = new HashMap<>();

    public PlacedQueens(PuzzleBoard board, List<Square> queens) {
        this.board = board;
        this.queens = queens;
        attacks = board.attacks();
        queens.forEach(queen -> board.unitsAt(queen).forEach(unit -> queensInUnit.merge(unit, 1, Integer::sum)));
    }

    /** Every pair that breaks a rule, in the order of the later queen and then of the earlier one. */
    public List<Clash> clashes() {
        List<Clash> clashes = new ArrayList<>();
        for (int later = 1; later < queens.size(); later++) {
            Square victim = queens.get(later);
            for (Square attacker : queens.subList(0, later)) {
                causeOfClash(attacker, victim).ifPresent(cause -> clashes.add(new Clash(attacker, victim, cause)));
            }
        }
        return clashes;
    }

    /** Two queens may break several rules. The one that is easiest to see is named. */
    private Optional<Clash.Cause> causeOfClash(Square one, Square other) {
        Stream<Clash.Cause> ofUnits = board.unitsAt(one).stream()
                .filter(unit -> spareQueens(unit) > 0 && board.unitsAt(other).contains(unit))
                .map(unit -> switch (unit.kind()) {
                    case ROW -> Clash.Cause.ROW;
                    case COLUMN -> Clash.Cause.COLUMN;
                    case REGION -> Clash.Cause.REGION;
                });
        Stream<Clash.Cause> ofAttacks = attacks.stream()
                .filter(attack -> attack.from(one).equals(other))
                .map(Attack::cause);
        return Stream.concat(ofUnits, ofAttacks).min(Comparator.naturalOrder());
    }

    /** The empty squares on which one more queen would clash: those that are attacked, and those of full units. */
    public Set<Square> ruledOut() {
        Set<Square> attacked = new HashSet<>();
        queens.forEach(queen -> attacks.forEach(attack -> attacked.add(attack.from(queen))));
        return board.dimensions()
                .squares()
                .filter(square -> attacked.contains(square)
                        || board.unitsAt(square).stream().anyMatch(unit -> spareQueens(unit) >= 0))
                .filter(square -> !queens.contains(square))
                .collect(Collectors.toUnmodifiableSet());
    }

    /** How many more queens a unit has than it needs. It is negative while some are missing. */
    private int spareQueens(Unit unit) {
        return queensInUnit.getOrDefault(unit, 0) - board.queensNeeded(unit);
    }
}
