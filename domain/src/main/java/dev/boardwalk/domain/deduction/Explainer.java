package dev.boardwalk.domain.deduction;

import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.search.Budget;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Explains a puzzle's solution as a person would find it, one queen at a time. It reasons on, always by the step that is
 * easiest to see, until a queen comes out, and then keeps only the {@link NeededSteps}.
 */
public final class Explainer {
    /** A region is seen at a glance by its colour. A row or a column is as hard to see as a region with this many more open squares. */
    private static final int EFFORT_OF_A_LINE = 2;

    private Explainer() {}

    /**
     * Returns the deductions that solve a position with exactly one solution. Once the budget is spent it looks for no more long suppositions, so it always comes to an end.
     */
    public static List<Deduction> toTheEnd(Position start, List<Square> solution, Budget budget) {
        List<Deduction> deductions = new ArrayList<>();
        Rule hardestAtAGlance = hardestAtAGlance(start);
        for (Position position = start; !position.isSolved(); ) {
            for (Deduction next : toNextQueen(position, hardestAtAGlance, solution, budget)) {
                deductions.add(next);
                position = position.after(next);
            }
        }
        return deductions;
    }

    /** Returns the deductions that the next queen needs. The last of them places her. If that takes a search, all that reasoning finds comes first. */
    public static List<Deduction> toNextQueen(Position start, List<Square> solution, Budget budget) {
        return toNextQueen(start, hardestAtAGlance(start), solution, budget);
    }

    /** An easy puzzle is explained by the easy rules alone, even where a harder one would be quicker. */
    private static Rule hardestAtAGlance(Position position) {
        Rule ofEasyLevel = position.table().needsSeveral() ? Rule.ROOM : Rule.CONFINED;
        return Reasoner.outcome(position, ofEasyLevel, 0).isSolved() ? ofEasyLevel : Rule.ATTACKS_ALL;
    }

    private static List<Deduction> toNextQueen(
            Position start, Rule hardestAtAGlance, List<Square> solution, Budget budget) {
        List<Deduction> chain = new ArrayList<>();
        Position position = start;
        while (true) {
            Deduction next = easiestToSee(position, hardestAtAGlance, solution, budget);
            chain.add(next);
            if (!next.place().isEmpty()) {
                return next.rule() == Rule.SEARCH ? chain : NeededSteps.of(start, chain);
            }
            position = position.after(next);
        }
    }

    private static Deduction easiestToSee(
            Position position, Rule hardestAtAGlance, List<Square> solution, Budget budget) {
        return SingleUnitRules.lastSquare(position)
                .or(() -> inSmallestUnit(position, hardestAtAGlance))
                .or(() -> Reasoner.next(position, budget.isSpent() ? Rule.ANY_GROUP : Rule.LONG_SUPPOSITION))
                .orElseGet(() -> fromSolution(position, solution));
    }

    /** People look at the units with the fewest open squares first, whichever of the two simple rules applies there. */
    private static Optional<Deduction> inSmallestUnit(Position position, Rule hardest) {
        return IntStream.of(position.unfilledUnits())
                .boxed()
                .sorted(Comparator.comparingInt(unit -> position.openCount(unit)
                        + (position.table().unit(unit).kind() == Unit.Kind.REGION ? 0 : EFFORT_OF_A_LINE)))
                .flatMap(unit -> SingleUnitRules.confined(position, unit)
                        .or(() -> hardest == Rule.CONFINED
                                ? Optional.empty()
                                : SingleUnitRules.attacksAll(position, unit))
                        .stream())
                .findFirst();
    }

    /** Places the solution's queen in the unit with the fewest open squares. */
    private static Deduction fromSolution(Position position, List<Square> solution) {
        int unit = position.tightestUnit();
        int square = position.openIn(unit)
                .intersection(SquareSet.of(position.size(), solution))
                .first();
        return Deduction.placing(Rule.SEARCH, position, unit, square);
    }
}
