package dev.boardwalk.domain.deduction;

import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.search.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Finds a puzzle's solutions by backtracking. It first makes the quick deductions of the {@link Reasoner}. It then
 * takes a square of the row, column or region that has the fewest squares to spare, and tries the position with a queen
 * there and then without. The worst case takes exponential time, but most puzzles need no branching at all.
 */
public final class SolutionSearch {
    private final long wanted;
    private final Consumer<Position> solutions;
    private final Budget budget;
    private long found;
    private boolean gaveUp;

    private SolutionSearch(long wanted, Consumer<Position> solutions, Budget budget) {
        this.wanted = wanted;
        this.solutions = solutions;
        this.budget = budget;
    }

    /**
     * Returns the first solutions, each as its queens from the top row down. There are fewer than {@code wanted} only
     * if no more exist. It returns nothing if the budget runs out first.
     */
    public static Optional<List<List<Square>>> upTo(int wanted, Position start, Budget budget) {
        List<List<Square>> solutions = new ArrayList<>();
        SolutionSearch search = new SolutionSearch(
                wanted, solved -> solutions.add(solved.queens().squares()), budget);
        search.run(start);
        return search.gaveUp ? Optional.empty() : Optional.of(List.copyOf(solutions));
    }

    /** Returns the number of solutions, or nothing if the budget runs out first. */
    public static Optional<BigInteger> count(Position start, Budget budget) {
        SolutionSearch search = new SolutionSearch(Long.MAX_VALUE, solved -> {}, budget);
        search.run(start);
        return search.gaveUp ? Optional.empty() : Optional.of(BigInteger.valueOf(search.found));
    }

    private void run(Position start) {
        if (CountingRules.applyTo(start)) {
            gaveUp = !new CountingSearch(start, budget, solved -> {
                        solutions.accept(solved.addedTo(start));
                        return ++found < wanted;
                    })
                    .run();
        } else {
            search(start);
        }
    }

    private void search(Position start) {
        Position position = start;
        while (found < wanted && !gaveUp) {
            position = Reasoner.run(position, Rule.GROUP, 0).end();
            if (position.isSolved()) {
                found++;
                solutions.accept(position);
                return;
            }
            if (position.isContradictory() || !GroupRule.everyUnitCanBeMatched(position)) {
                return;
            }
            gaveUp = budget.isSpent();
            int square = position.openIn(position.tightestUnit()).first();
            search(position.withQueen(square));
            position = position.without(SquareSet.single(position.size(), square));
        }
    }
}
