package dev.boardwalk.domain.deduction;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;

/**
 * One step of reasoning about a queens or region puzzle: what it rests on, and what follows. A <em>unit</em> is a row,
 * a column or a region, and a square is <em>open</em> while it may still get a queen.
 *
 * <p>For example, if the open squares of region A all lie in the top row, then {@code units} is A, {@code within} is
 * that row, and {@code remove} is the row's other open squares. A <em>supposition</em> instead tries a queen on a
 * square, and rules the square out because a contradiction follows.
 *
 * @param units the units whose open squares it rests on. For a supposition, that is the unit that is left no square
 * @param within the units that hold all of those open squares, if the rule says that some do
 * @param because the open squares of {@code units}
 * @param place the square that gets a queen, or no square
 * @param remove the squares that are ruled out. For a new queen, they are the open squares that she attacks
 * @param steps a supposition's steps, beginning with the supposed queen. Other rules have none
 * @param queens how many queens the units still need that the sentence is about
 * @param share for a rule that counts the queens in some lines, how many of them the first of {@code units} gets
 */
public record Deduction(
        Rule rule,
        List<Unit> units,
        List<Unit> within,
        SquareSet because,
        SquareSet place,
        SquareSet remove,
        List<Deduction> steps,
        int queens,
        int share) {

    /** The deduction that a unit's queen goes on a square. */
    static Deduction placing(Rule rule, Position position, int unit, int square) {
        UnitTable table = position.table();
        return new Deduction(
                rule,
                List.of(table.unit(unit)),
                List.of(),
                position.openIn(unit),
                SquareSet.single(position.size(), square),
                position.open().intersection(position.ruledOutBy(square)),
                List.of(),
                position.queensMissing(unit),
                0);
    }

    static Deduction removing(
            Rule rule, Position position, List<Unit> units, List<Unit> within, SquareSet because, SquareSet remove) {
        return new Deduction(
                rule,
                units,
                within,
                because,
                SquareSet.empty(position.size()),
                remove,
                List.of(),
                position.queensMissing(units),
                0);
    }

    /** The same deduction, for a position in which other squares are left to rule out. */
    Deduction withRemoved(SquareSet squares) {
        return new Deduction(rule, units, within, because, place, squares, steps, queens, share);
    }

    /**
     * Keeps only the deductions that a conclusion rests on. It goes through them from the last to the first. One is
     * needed if it changed a square that matters, and then the squares of its own units matter too.
     *
     * @param conclusionRestsOn the squares that matter to begin with
     */
    static List<Deduction> neededFor(SquareSet conclusionRestsOn, List<Deduction> deductions, UnitTable table) {
        Deque<Deduction> needed = new ArrayDeque<>();
        SquareSet matters = conclusionRestsOn;
        for (int i = deductions.size() - 1; i >= 0; i--) {
            Deduction deduction = deductions.get(i);
            if (deduction.remove().intersects(matters) || deduction.place().intersects(matters)) {
                needed.addFirst(deduction);
                matters = matters.union(deduction.squaresOfUnitsUsed(table));
            }
        }
        return List.copyOf(needed);
    }

    SquareSet squaresOfUnitsUsed(UnitTable table) {
        SquareSet squares = SquareSet.empty(table.size());
        // With several queens to a unit, it also matters how many the outer units have.
        for (Unit unit : table.needsSeveral()
                ? Stream.concat(units.stream(), within.stream()).toList()
                : units) {
            squares = squares.union(table.squaresOf(unit));
        }
        for (Deduction step : steps) {
            squares = squares.union(step.squaresOfUnitsUsed(table));
        }
        return squares;
    }
}
