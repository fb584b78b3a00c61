package dev.boardwalk.domain.deduction;

import java.util.List;
import java.util.Optional;

/**
 * The three rules that look at one unit's open squares. Each returns the deduction from the unit with the fewest of
 * them, which a person finds most easily.
 */
final class SingleUnitRules {
    private SingleUnitRules() {}

    static Optional<Deduction> lastSquare(Position position) {
        int unit = position.tightestUnit();
        return position.openCount(unit) == 1
                ? Optional.of(Deduction.placing(
                        Rule.LAST_SQUARE, position, unit, position.openIn(unit).first()))
                : Optional.empty();
    }

    static Optional<Deduction> confined(Position position) {
        UnitTable table = position.table();
        Optional<Deduction> best = Optional.empty();
        // Two units have at most N squares in common.
        int fewest = table.size() + 1;
        for (int unit : position.unfilledUnits()) {
            int count = position.openCount(unit);
            if (count >= fewest) {
                continue;
            }
            SquareSet open = position.openIn(unit);
            for (int kind = 0; kind < table.kindCount(); kind++) {
                // A unit that holds all of the open squares holds the first one.
                int other = table.unitAt(kind, open.first());
                if (position.openCount(other) > count && open.countCommon(table.squaresOf(other)) == count) {
                    fewest = count;
                    best = Optional.of(Deduction.removing(
                            Rule.CONFINED,
                            position,
                            List.of(table.unit(unit)),
                            List.of(table.unit(other)),
                            open,
                            position.openIn(other).minus(open)));
                }
            }
        }
        return best;
    }

    static Optional<Deduction> attacksAll(Position position) {
        UnitTable table = position.table();
        Optional<Deduction> best = Optional.empty();
        int fewest = Integer.MAX_VALUE;
        for (int unit : position.unfilledUnits()) {
            if (position.openCount(unit) >= fewest) {
                continue;
            }
            SquareSet open = position.openIn(unit);
            // Attacks go both ways, so a square attacks all of the open squares if each of them attacks it.
            SquareSet attackers = position.open().minus(open).intersectionWithAll(open, table::attackedFrom);
            if (!attackers.isEmpty()) {
                fewest = open.size();
                best = Optional.of(Deduction.removing(
                        Rule.ATTACKS_ALL, position, List.of(table.unit(unit)), List.of(), open, attackers));
            }
        }
        return best;
    }
}
