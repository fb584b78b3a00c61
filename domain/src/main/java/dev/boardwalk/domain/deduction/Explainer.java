package dev.boardwalk.domain.deduction;

import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.search.Budget;
import java.util.ArrayList;
import java.util.List;

/** Explains a puzzle's solution as deductions, each of which is the simplest that there is at its point. */
public final class Explainer {
    private Explainer() {}

    /**
     * Returns the deductions that solve a position with exactly one solution. Once the budget is spent it looks for no
     * more long suppositions, so it always comes to an end.
     */
    public static List<Deduction> toTheEnd(Position start, List<Square> solution, Budget budget) {
        List<Deduction> deductions = new ArrayList<>();
        for (Position position = start; !position.isSolved(); ) {
            Deduction next = next(position, solution, budget);
            deductions.add(next);
            position = position.after(next);
        }
        return deductions;
    }

    /** Returns only the deductions that the next queen rests on. The last of them places her. */
    public static List<Deduction> toNextQueen(Position start, List<Square> solution, Budget budget) {
        List<Deduction> deductions = new ArrayList<>();
        Position position = start;
        while (true) {
            Deduction next = next(position, solution, budget);
            deductions.add(next);
            if (!next.place().isEmpty()) {
                return next.rule() == Rule.SEARCH
                        ? List.of(next)
                        : Deduction.neededFor(next.place(), deductions, start.table());
            }
            position = position.after(next);
        }
    }

    private static Deduction next(Position position, List<Square> solution, Budget budget) {
        return Reasoner.next(position, budget.isSpent() ? Rule.ANY_GROUP : Rule.LONG_SUPPOSITION)
                .orElseGet(() -> fromSolution(position, solution));
    }

    /** Places the solution's queen in the unit with the fewest open squares. */
    static Deduction fromSolution(Position position, List<Square> solution) {
        int unit = position.tightestUnit();
        int square = position.openIn(unit)
                .intersection(SquareSet.of(position.size(), solution))
                .first();
        return Deduction.placing(Rule.SEARCH, position, unit, square);
    }
}
