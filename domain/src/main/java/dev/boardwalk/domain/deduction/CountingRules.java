package dev.boardwalk.domain.deduction;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * The rules for puzzles whose units need several queens, no two of which may touch. They count the room that is left: in one unit
 * ({@link Fitting}), in two adjacent lines, and in any adjacent lines by the regions that cross them ({@link BandRules}).
 *
 * <p>An explanation takes the simplest finding of a rule. A search or a generator applies them all, until no more come.
 */
final class CountingRules {
    private final Fitting fitting = new Fitting();
    private final BandRules bands;

    CountingRules(int size) {
        bands = new BandRules(size, fitting);
    }

    static boolean applyTo(Position position) {
        return position.table().needsSeveral() && position.table().forbidsOnlyTouching();
    }

    /** The deduction by this rule that rests on the least. One that places a queen, or shows a contradiction, goes first. */
    static Optional<Deduction> simplest(Position position, Rule rule) {
        if (!applyTo(position)) {
            return Optional.empty();
        }
        PositionBits bits = new PositionBits(position);
        CountingRules rules = new CountingRules(position.size());
        List<Finding> findings = new ArrayList<>();
        if (rule == Rule.ROOM) {
            for (int unit : position.unfilledUnits()) {
                rules.findRoom(bits, unit, findings::add);
            }
        } else if (rule == Rule.BLOCKS) {
            findBlocks(bits, findings::add);
        } else {
            rules.findBands(bits, rule, findings::add);
        }
        return findings.stream()
                .filter(finding -> finding.rule() == rule)
                .min(Comparator.<Finding, Boolean>comparing(
                                finding -> finding.needed().isEmpty())
                        .thenComparingInt(finding ->
                                finding.units().size() + finding.within().size())
                        .thenComparingInt(
                                finding -> position.openCount(finding.units().get(0))))
                .map(finding -> finding.toDeduction(position, bits));
    }

    /** The position after all that the rules up to {@code hardest} can find. */
    static Position outcome(Position start, Rule hardest) {
        PositionBits bits = new PositionBits(start);
        new CountingRules(start.size()).apply(bits, hardest);
        return bits.addedTo(start);
    }

    /** Whether the rules up to {@code hardest} lead to a contradiction. */
    static boolean refute(Position position, Rule hardest) {
        return !new CountingRules(position.size()).apply(new PositionBits(position), hardest);
    }

    /** Applies the rules up to {@code hardest} until they find nothing new, and returns false if there is a contradiction. */
    boolean apply(PositionBits bits, Rule hardest) {
        List<Finding> findings = new ArrayList<>();
        do {
            findings.forEach(finding -> finding.applyTo(bits));
            findings.clear();
            for (int unit = bits.takeChangedUnit(); unit >= 0 && !bits.hasFailed(); unit = bits.takeChangedUnit()) {
                if (!findRoom(bits, unit, finding -> finding.applyTo(bits))) {
                    bits.fail();
                }
            }
            if (!bits.hasFailed() && hardest.compareTo(Rule.BLOCKS) >= 0) {
                findBlocks(bits, findings::add);
            }
            if (!bits.hasFailed()
                    && findings.isEmpty()
                    && hardest.compareTo(Rule.GROUP) >= 0
                    && !findBands(bits, hardest, findings::add)) {
                bits.fail();
            }
        } while (!bits.hasFailed() && !findings.isEmpty());
        return !bits.hasFailed();
    }

    private boolean findRoom(PositionBits bits, int unit, Consumer<Finding> findings) {
        if (bits.missing(unit) == 0) {
            return true;
        }
        boolean fits = fitting.fit(bits, unit, -1, -1, bits.missing(unit));
        if (!fitting.out().isEmpty() || !fitting.needed().isEmpty()) {
            findings.accept(new Finding(Rule.ROOM, List.of(unit), List.of(), 0, fitting.needed(), fitting.out()));
        }
        return fits;
    }

    private boolean findBands(PositionBits bits, Rule hardest, Consumer<Finding> findings) {
        return bits.table().kindCount() <= UnitTable.REGIONS
                || (bands.find(bits, 0, hardest, findings) && bands.find(bits, 1, hardest, findings));
    }

    /** Looks at each pair of adjacent lines. A queen in or beside them takes at most two of their blocks away. */
    private static void findBlocks(PositionBits bits, Consumer<Finding> findings) {
        int size = bits.size();
        for (int first = 0; first < 2 * size - 1; first++) {
            int start = first / size * size;
            int needed = bits.missing(first) + bits.missing(first + 1);
            if (first + 1 == size
                    || bits.missing(first) == 0
                    || bits.missing(first + 1) == 0
                    || PositionBits.room(bits.open(first) | bits.open(first + 1)) > needed + 1) {
                continue;
            }
            List<Integer> out = new ArrayList<>();
            for (int line = Math.max(start, first - 1); line <= Math.min(start + size - 1, first + 2); line++) {
                for (int rest = bits.open(line); rest != 0; rest &= rest - 1) {
                    int bit = Integer.lowestOneBit(rest);
                    int near = bit << 1 | bit | bit >> 1;
                    int left = (bits.open(first) & ~(line <= first + 1 ? near : 0))
                            | (bits.open(first + 1) & ~(line >= first ? near : 0));
                    if (PositionBits.room(left) < needed - (line == first || line == first + 1 ? 1 : 0)) {
                        int across = Integer.numberOfTrailingZeros(bit);
                        out.add(
                                start == 0
                                        ? line * PositionBits.ROW + across
                                        : across * PositionBits.ROW + line - size);
                    }
                }
            }
            if (!out.isEmpty()) {
                findings.accept(new Finding(Rule.BLOCKS, List.of(first, first + 1), List.of(), 0, List.of(), out));
            }
        }
    }
}
