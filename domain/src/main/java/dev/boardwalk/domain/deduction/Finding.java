package dev.boardwalk.domain.deduction;

import java.util.List;
import java.util.stream.IntStream;

/**
 * What one of the {@link CountingRules} has found, from which a {@link Deduction} can be made. Units and squares are numbered as in
 * a {@link PositionBits}.
 *
 * @param units the units that it rests on
 * @param within the units in which the queens of those are counted
 * @param share how many queens the first of {@code units} gets there
 * @param needed the squares that get queens
 * @param out the squares that are ruled out
 */
record Finding(
        Rule rule, List<Integer> units, List<Integer> within, int share, List<Integer> needed, List<Integer> out) {
    static List<Integer> range(int first, int last) {
        return IntStream.rangeClosed(first, last).boxed().toList();
    }

    void applyTo(PositionBits bits) {
        out.forEach(bits::ruleOut);
        needed.forEach(bits::place);
    }

    /** A deduction places only one queen, and rules other squares out only if it places none. */
    Deduction toDeduction(Position position, PositionBits bits) {
        UnitTable table = position.table();
        int size = position.size();
        boolean restsOnLines = rule == Rule.AT_LEAST || rule == Rule.AT_MOST;
        SquareSet.Builder because = new SquareSet.Builder(size);
        units.forEach(unit -> because.addAll(position.openIn(unit)));
        SquareSet.Builder removed = new SquareSet.Builder(size);
        out.forEach(square -> removed.add(bits.indexOf(square)));
        int queen = needed.isEmpty() ? -1 : bits.indexOf(needed.get(0));
        return new Deduction(
                rule,
                units.stream().map(table::unit).toList(),
                within.stream().map(table::unit).toList(),
                because.build(),
                queen < 0 ? SquareSet.empty(size) : SquareSet.single(size, queen),
                queen < 0 ? removed.build() : position.open().intersection(position.ruledOutBy(queen)),
                List.of(),
                (restsOnLines ? within : units)
                        .stream().mapToInt(position::queensMissing).sum(),
                share);
    }
}
