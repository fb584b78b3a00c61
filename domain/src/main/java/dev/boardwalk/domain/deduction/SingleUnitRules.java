package dev.boardwalk.domain.deduction;

import java.util.List;
import java.util.Optional;

/**
 * The three simplest rules of the {@link Reasoner}, which each look at the open squares of one unit. A <em>unit</em> is
 * a row, a column or a region, and a square is <em>open</em> while it may still get a queen. Each rule returns the
 * deduction from the unit with the fewest open squares, which a person finds most easily.
 */
final class SingleUnitRules {
    private SingleUnitRules() {}

    /** If a unit has only as many open squares as it needs queens, a queen goes on the first of them. */
    static Optional<Deduction> lastSquare(Position position) {
        int unit = position.tightestUnit();
        return position.spareSquares(unit) == 0
                ? Optional.of(Deduction.placing(
                        Rule.LAST_SQUARE, position, unit, position.openIn(unit).first()))
                : Optional.empty();
    }

    /** If a unit's open squares all lie in another unit, the rest of that other unit is ruled out. */
    static Optional<Deduction> confined(Position position) {
        Optional<Deduction> best = Optional.empty();
        // Two units have at most N squares in common.
        int fewest = position.size() + 1;
        for (int unit : position.unfilledUnits()) {
            Optional<Deduction> found = position.openCount(unit) < fewest ? confined(position, unit) : Optional.empty();
            if (found.isPresent()) {
                fewest = position.openCount(unit);
                best = found;
            }
        }
        return best;
    }

    static Optional<Deduction> confined(Position position, int unit) {
        UnitTable table = position.table();
        int count = position.openCount(unit);
        SquareSet open = position.openIn(unit);
        for (int kind = table.kindCount() - 1; kind >= 0; kind--) {
            // A unit that holds all of the open squares holds the first one.
            int other = table.unitAt(kind, open.first());
            if (position.openCount(other) > count
                    && position.queensMissing(other) <= position.queensMissing(unit)
                    && open.countCommon(table.squaresOf(other)) == count) {
                return Optional.of(Deduction.removing(
                        Rule.CONFINED,
                        position,
                        List.of(table.unit(unit)),
                        List.of(table.unit(other)),
                        open,
                        position.openIn(other).minus(open)));
            }
        }
        return Optional.empty();
    }

    /** A square from which a queen would attack every open square of a unit is ruled out. */
    static Optional<Deduction> attacksAll(Position position) {
        Optional<Deduction> best = Optional.empty();
        int fewest = Integer.MAX_VALUE;
        for (int unit : position.unfilledUnits()) {
            Optional<Deduction> found =
                    position.openCount(unit) < fewest ? attacksAll(position, unit) : Optional.empty();
            if (found.isPresent()) {
                fewest = position.openCount(unit);
                best = found;
            }
        }
        return best;
    }

    static Optional<Deduction> attacksAll(Position position, int unit) {
        SquareSet open = position.openIn(unit);
        // Attacks go both ways, so a square attacks all of the open squares if each of them attacks it.
        SquareSet attackers = position.open().minus(open).intersectionWithAll(open, position.table()::attackedFrom);
        return attackers.isEmpty()
                ? Optional.empty()
                : Optional.of(Deduction.removing(
                        Rule.ATTACKS_ALL, position, List.of(position.table().unit(unit)), List.of(), open, attackers));
    }
}
