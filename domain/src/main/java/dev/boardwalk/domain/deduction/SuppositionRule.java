package dev.boardwalk.domain.deduction;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Proof by contradiction: it supposes a queen on a square, and follows what that forces until a unit has no square. */
final class SuppositionRule {
    /** A person can hold this many imagined queens in mind, the supposed one included. */
    private static final int MOST_QUEENS = 3;

    private SuppositionRule() {}

    /** Finds a supposition that fails after a few forced queens. */
    static Optional<Deduction> quick(Position position) {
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
            int square = position.openCount(unit) == 1 ? position.openIn(unit).first() : -1;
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
            List<Deduction> steps = new ArrayList<>();
            Position supposed = position.withQueen(square);
            for (Optional<Deduction> step = follow.apply(supposed); step.isPresent(); step = follow.apply(supposed)) {
                steps.add(step.get());
                supposed = supposed.after(step.get());
            }
            if (supposed.isContradictory()) {
                Deduction found = supposition(Rule.LONG_SUPPOSITION, position, square, steps);
                if (best.isEmpty() || found.steps().size() < best.get().steps().size()) {
                    best = Optional.of(found);
                }
            }
        }
        return best;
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
        SquareSet attacked = position.open().intersection(table.attackedFrom(square));
        List<Deduction> steps = new ArrayList<>();
        steps.add(new Deduction(Rule.ASSUMPTION, List.of(), List.of(), supposed, supposed, attacked, List.of()));
        steps.addAll(Deduction.neededFor(position.openIn(emptied), consequences, table));
        return new Deduction(
                rule,
                List.of(table.unit(emptied)),
                List.of(),
                position.openIn(emptied),
                SquareSet.empty(position.size()),
                supposed,
                steps);
    }
}
