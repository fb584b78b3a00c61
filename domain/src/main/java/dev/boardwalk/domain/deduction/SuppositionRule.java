package dev.boardwalk.domain.deduction;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * The rule of the {@link Reasoner} that proves by contradiction. It supposes a queen on a square, and follows what that
 * forces. If some <em>unit</em> (a row, a column or a region) is then left with no square for its queen, the supposed
 * square is ruled out.
 */
final class SuppositionRule {
    /** A person can hold this many imagined queens in mind, the supposed one included. */
    private static final int MOST_QUEENS = 3;

    private static final int MOST_STEPS_FOLLOWED = 12;

    private SuppositionRule() {}

    /** Finds a supposition that fails after a few forced queens. */
    static Optional<Deduction> quick(Position position) {
        if (CountingRules.applyTo(position)) {
            return quickByCounting(position);
        }
        for (int square : mostUsefulFirst(position)) {
            Position supposed = position.withQueen(square);
            // Most squares fail in no number of moves, so the longest search goes first and the shorter ones are rare.
            if (failsWithin(MOST_QUEENS - 1, supposed, new ArrayList<>())) {
                List<Deduction> steps = new ArrayList<>();
                int forced = 1;
                while (!failsWithin(forced, supposed, steps)) {
                    forced++;
                }
                return Optional.of(supposition(Rule.SUPPOSITION, position, square, steps));
            }
        }
        return Optional.empty();
    }

    /** Tries every order of up to {@code queens} forced queens, and leaves the one that fails in {@code steps}. */
    private static boolean failsWithin(int queens, Position position, List<Deduction> steps) {
        if (position.isContradictory()) {
            return true;
        }
        if (queens == 0) {
            return false;
        }
        // A square is often the last of its row, its column and its region at once. It is tried only once.
        BitSet tried = new BitSet();
        for (int unit : position.unfilledUnits()) {
            int square =
                    position.spareSquares(unit) == 0 ? position.openIn(unit).first() : -1;
            if (square >= 0 && !tried.get(square)) {
                tried.set(square);
                if (failsWithin(queens - 1, position.withQueen(square), steps)) {
                    steps.add(0, Deduction.placing(Rule.LAST_SQUARE, position, unit, square));
                    return true;
                }
            }
        }
        return false;
    }

    /**
     * Finds the supposition that fails in the fewest steps, however many that is.
     *
     * @param follow finds the next step in a supposed position
     */
    static Optional<Deduction> unlimited(Position position, Function<Position, Optional<Deduction>> follow) {
        Optional<Deduction> best = Optional.empty();
        for (int square : mostUsefulFirst(position)) {
            if (CountingRules.applyTo(position) && !CountingRules.refute(position.withQueen(square), Rule.AT_MOST)) {
                continue;
            }
            Optional<Deduction> found = followed(Rule.LONG_SUPPOSITION, position, square, follow, Integer.MAX_VALUE);
            if (found.isPresent()
                    && (best.isEmpty()
                            || found.get().steps().size() < best.get().steps().size())) {
                best = found;
            }
        }
        return best;
    }

    /** With several queens to a unit, a queen seldom leaves a last square. She leaves a unit just enough room instead. */
    private static Optional<Deduction> quickByCounting(Position position) {
        for (int square : mostUsefulFirst(position)) {
            Optional<Deduction> found = CountingRules.refute(position.withQueen(square), Rule.ROOM)
                    ? followed(
                            Rule.SUPPOSITION,
                            position,
                            square,
                            supposed -> Reasoner.next(supposed, Rule.ROOM),
                            MOST_STEPS_FOLLOWED)
                    : Optional.empty();
            if (found.isPresent() && found.get().steps().size() <= MOST_QUEENS + 1) {
                return found;
            }
        }
        return Optional.empty();
    }

    /** The supposition of a queen on a square, if following it for at most so many steps leads to a contradiction. */
    private static Optional<Deduction> followed(
            Rule rule, Position position, int square, Function<Position, Optional<Deduction>> follow, int mostSteps) {
        List<Deduction> steps = new ArrayList<>();
        Position supposed = position.withQueen(square);
        for (Optional<Deduction> step = follow.apply(supposed);
                step.isPresent() && steps.size() < mostSteps;
                step = follow.apply(supposed)) {
            steps.add(step.get());
            supposed = supposed.after(step.get());
        }
        return supposed.isContradictory() ? Optional.of(supposition(rule, position, square, steps)) : Optional.empty();
    }

    /** Orders the open squares by their tightest unit, because ruling one out of such a unit soonest places a queen. */
    private static int[] mostUsefulFirst(Position position) {
        UnitTable table = position.table();
        SquareSet open = position.open();
        int area = position.size() * position.size();
        int[] keys = new int[open.size()];
        int count = 0;
        for (int square = open.first(); square >= 0; square = open.after(square)) {
            int fewest = area;
            for (int kind = 0; kind < table.kindCount(); kind++) {
                fewest = Math.min(fewest, position.openCount(table.unitAt(kind, square)));
            }
            keys[count++] = fewest * area + square;
        }
        Arrays.sort(keys);
        Arrays.setAll(keys, i -> keys[i] % area);
        return keys;
    }

    private static Deduction supposition(Rule rule, Position position, int square, List<Deduction> consequences) {
        UnitTable table = position.table();
        Position end = position.withQueen(square);
        for (Deduction step : consequences) {
            end = end.after(step);
        }
        int emptied = end.tightestUnit();
        SquareSet supposed = SquareSet.single(position.size(), square);
        SquareSet attacked = position.open().intersection(position.ruledOutBy(square));
        List<Deduction> steps = new ArrayList<>();
        steps.add(new Deduction(Rule.ASSUMPTION, List.of(), List.of(), supposed, supposed, attacked, List.of(), 1, 0));
        steps.addAll(Deduction.neededFor(position.openIn(emptied), consequences, table));
        return new Deduction(
                rule,
                List.of(table.unit(emptied)),
                List.of(),
                position.openIn(emptied),
                SquareSet.empty(position.size()),
                supposed,
                steps,
                position.queensMissing(emptied),
                0);
    }
}
