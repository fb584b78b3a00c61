package dev.boardwalk.domain.deduction;

import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.search.Budget;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Finds a puzzle's solutions by backtracking. It first makes every deduction that needs no supposition. It then takes a
 * square of the unit with the fewest open ones, and tries the position with a queen there and then without. The worst
 * case takes exponential time, but most puzzles need no branching at all.
 */
public final class SolutionSearch {
    private final int wanted;
    private final Budget budget;
    private final List<List<Square>> solutions = new ArrayList<>();
    private boolean gaveUp;

    private SolutionSearch(int wanted, Budget budget) {
        this.wanted = wanted;
        this.budget = budget;
    }

    /**
     * Returns the first solutions, each as its queens from the top row down. There are fewer than {@code wanted} only if
     * no more exist. It returns nothing if the budget runs out first.
     */
    public static Optional<List<List<Square>>> upTo(int wanted, Position start, Budget budget) {
        SolutionSearch search = new SolutionSearch(wanted, budget);
        search.search(start);
        return search.gaveUp ? Optional.empty() : Optional.of(List.copyOf(search.solutions));
    }

    private void search(Position start) {
        Position position = start;
        while (solutions.size() < wanted && !gaveUp) {
            position = Reasoner.run(position, Rule.GROUP, 0).end();
            if (position.isSolved()) {
                solutions.add(position.queens().squares());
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
