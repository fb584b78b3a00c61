package dev.boardwalk.domain.deduction;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * A rule of the {@link Reasoner}: if two regions lie within two columns, their queens fill those columns, so the
 * columns' other squares are ruled out. In general, it finds k <em>inner</em> units of one kind whose open squares lie
 * within k <em>outer</em> units of another. A unit is a row, a column or a region, and an open square is one that may
 * still get a queen.
 *
 * <p>Trying every group would take exponential time. Instead, each inner unit is matched to an outer unit of its own,
 * by augmenting paths. A group that holds an inner unit must also hold the partner of every outer unit that it reaches,
 * so following those links from each unit gives the smallest group around it. That takes O(N^3) time. It applies only
 * while no unit lacks more than one queen.
 */
final class GroupRule {
    /** A person cannot be expected to see a larger group. */
    private static final int LARGEST_SMALL_GROUP = 3;

    private static final int UNMATCHED = -1;

    private final Position position;
    private final int size;
    private final int innerKind;
    private final int outerKind;

    /** For each inner unit, the outer units in which it has an open square, as bits. A filled unit has none. */
    private final int[] reaches;

    /** For each outer unit, the inner unit that is matched to it. */
    private final int[] partner;

    /** The outer units that the current search for an augmenting path has tried, as bits. */
    private int tried;

    private GroupRule(Position position, int innerKind, int outerKind) {
        this.position = position;
        this.innerKind = innerKind;
        this.outerKind = outerKind;
        size = position.size();
        reaches = new int[size];
        partner = new int[size];
        Arrays.fill(partner, UNMATCHED);
        UnitTable table = position.table();
        SquareSet open = position.open();
        for (int square = open.first(); square >= 0; square = open.after(square)) {
            reaches[table.unitAt(innerKind, square) - innerKind * size] |=
                    1 << (table.unitAt(outerKind, square) - outerKind * size);
        }
    }

    /** Finds a small group that has regions on one side. Groups of rows within columns are much harder to see. */
    static Optional<Deduction> plain(Position position) {
        return smallest(position, Rule.GROUP);
    }

    static Optional<Deduction> any(Position position) {
        return smallest(position, Rule.ANY_GROUP);
    }

    /** Returns false if some k units lie within fewer than k others, which proves that there is no solution. */
    static boolean everyUnitCanBeMatched(Position position) {
        if (position.someUnitLacksSeveralQueens()) {
            return true;
        }
        for (int inner = 1; inner < position.table().kindCount(); inner++) {
            for (int outer = 0; outer < inner; outer++) {
                if (!new GroupRule(position, inner, outer).matchAll()) {
                    return false;
                }
            }
        }
        return true;
    }

    private static Optional<Deduction> smallest(Position position, Rule rule) {
        if (position.someUnitLacksSeveralQueens()) {
            return Optional.empty();
        }
        Optional<Deduction> best = Optional.empty();
        int limit = rule == Rule.GROUP ? LARGEST_SMALL_GROUP : position.size();
        // Regions are the last kind. They go first, because their groups are the easiest to see.
        for (int inner = position.table().kindCount() - 1; inner >= 0; inner--) {
            for (int outer = 0; outer < position.table().kindCount(); outer++) {
                boolean allowed =
                        inner != outer && (rule == Rule.ANY_GROUP || Math.max(inner, outer) == UnitTable.REGIONS);
                Optional<Deduction> found =
                        allowed ? new GroupRule(position, inner, outer).find(rule, limit) : Optional.empty();
                if (found.isPresent()) {
                    best = found;
                    limit = found.get().units().size() - 1;
                }
            }
        }
        return best;
    }

    private Optional<Deduction> find(Rule rule, int mostUnits) {
        int smallUnits = 0;
        for (int outers : reaches) {
            smallUnits += outers != 0 && Integer.bitCount(outers) <= mostUnits ? 1 : 0;
        }
        if (smallUnits < 2 || !matchAll()) {
            return Optional.empty();
        }
        int best = 0;
        for (int unit = 0; unit < size; unit++) {
            int outers = outersOfGroupAround(unit);
            int count = Integer.bitCount(outers);
            if (count >= 2
                    && count <= mostUnits
                    && (best == 0 || count < Integer.bitCount(best))
                    && rulesSomethingOut(outers)) {
                best = outers;
            }
        }
        return best == 0 ? Optional.empty() : Optional.of(deduction(rule, best));
    }

    /** Returns false if some unit cannot have a partner, in which case the position has no solution. */
    private boolean matchAll() {
        for (int unit = 0; unit < size; unit++) {
            tried = 0;
            if (reaches[unit] != 0 && !match(unit)) {
                return false;
            }
        }
        return true;
    }

    private boolean match(int unit) {
        while ((reaches[unit] & ~tried) != 0) {
            int outer = Integer.numberOfTrailingZeros(reaches[unit] & ~tried);
            tried |= 1 << outer;
            if (partner[outer] == UNMATCHED || match(partner[outer])) {
                partner[outer] = unit;
                return true;
            }
        }
        return false;
    }

    private int outersOfGroupAround(int unit) {
        int outers = reaches[unit];
        for (int followed = 0; followed != outers; ) {
            int outer = Integer.numberOfTrailingZeros(outers & ~followed);
            followed |= 1 << outer;
            outers |= reaches[partner[outer]];
        }
        return outers;
    }

    /** Whether some unit outside the group has an open square in one of the group's outer units. */
    private boolean rulesSomethingOut(int outers) {
        for (int outer = 0; outer < size; outer++) {
            if ((outers >> outer & 1) == 0 && partner[outer] != UNMATCHED && (reaches[partner[outer]] & outers) != 0) {
                return true;
            }
        }
        return false;
    }

    private Deduction deduction(Rule rule, int outers) {
        List<Unit> units = new ArrayList<>();
        List<Unit> within = new ArrayList<>();
        SquareSet because = SquareSet.empty(size);
        SquareSet covered = because;
        for (int outer = 0; outer < size; outer++) {
            if ((outers >> outer & 1) != 0) {
                units.add(position.table().unit(innerKind * size + partner[outer]));
                within.add(position.table().unit(outerKind * size + outer));
                because = because.union(position.openIn(innerKind * size + partner[outer]));
                covered = covered.union(position.openIn(outerKind * size + outer));
            }
        }
        units.sort(Comparator.comparingInt(Unit::index));

        return Deduction.removing(rule, position, units, within, because, covered.minus(because));
    }
}
