package dev.boardwalk.domain.deduction;

import dev.boardwalk.domain.search.Budget;
import java.util.function.Predicate;

/**
 * The search of {@link SolutionSearch} for units that need several queens. It applies the {@link CountingRules} at every step,
 * which keeps the tree small.
 *
 * <p>It branches in the unit that has the fewest squares to spare for each time that a branch in it has failed. So it learns where
 * the puzzle is hard, and decides that part first.
 */
final class CountingSearch {
    private final Position start;
    private final Budget budget;
    private final Predicate<PositionBits> wantsMore;
    private final CountingRules rules;
    private final int[] failures;
    private boolean isOver;
    private boolean gaveUp;

    /** {@code wantsMore} receives each solution. */
    CountingSearch(Position start, Budget budget, Predicate<PositionBits> wantsMore) {
        this.start = start;
        this.budget = budget;
        this.wantsMore = wantsMore;
        rules = new CountingRules(start.size());
        failures = new int[start.table().unitCount()];
    }

    /** Returns false if the budget has run out. */
    boolean run() {
        search(new PositionBits(start), -1);
        return !gaveUp;
    }

    private void search(PositionBits bits, int lastSquare) {
        int decided = lastSquare;
        while (!isOver) {
            if (!rules.apply(bits, Rule.AT_MOST)) {
                for (int kind = 0; decided >= 0 && kind < bits.table().kindCount(); kind++) {
                    failures[bits.unitAt(kind, decided)]++;
                }
                return;
            }
            decided = nextSquare(bits);
            if (decided < 0) {
                isOver = !wantsMore.test(bits);
                return;
            }
            gaveUp = budget.isSpent();
            isOver = gaveUp;
            PositionBits withQueen = new PositionBits(bits);
            withQueen.place(decided);
            search(withQueen, decided);
            bits.ruleOut(decided);
        }
    }

    /** The open square whose units are the most urgent together, or -1 if there is none. */
    private int nextSquare(PositionBits bits) {
        double[] urgency = new double[failures.length];
        for (int unit = 0; unit < urgency.length; unit++) {
            double spare = bits.openCount(unit) - bits.missing(unit);
            urgency[unit] = Math.sqrt(1.0 + failures[unit]) / (spare * spare + 0.5);
        }
        int best = -1;
        double highest = 0;
        for (int row = 0; row < bits.size(); row++) {
            for (int rest = bits.open(row); rest != 0; rest &= rest - 1) {
                int square = row * PositionBits.ROW + Integer.numberOfTrailingZeros(rest);
                double sum = 0;
                for (int kind = 0; kind < bits.table().kindCount(); kind++) {
                    sum += urgency[bits.unitAt(kind, square)];
                }
                if (sum > highest) {
                    highest = sum;
                    best = square;
                }
            }
        }
        return best;
    }
}
