package dev.boardwalk.domain.deduction;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Cuts a chain of deductions down to those that its last one, which places a queen, needs. It leaves out one step after
 * another, and makes the others again without it. If a queen still comes out, the step was not needed.
 */
final class NeededSteps {
    private final Position start;
    private final UnitTable table;

    /** A deduction, and the position in which it was first made. */
    private record Step(Deduction deduction, Position madeIn) {}

    private NeededSteps(Position start) {
        this.start = start;
        table = start.table();
    }

    /** The result is a chain of its own: each of its deductions holds in the position that the earlier ones lead to. */
    static List<Deduction> of(Position start, List<Deduction> chain) {
        List<Step> steps = new ArrayList<>();
        Position position = start;
        for (Deduction deduction : chain) {
            steps.add(new Step(deduction, position));
            position = position.after(deduction);
        }
        NeededSteps search = new NeededSteps(start);
        List<Deduction> shortest = chain;
        // The later steps are the ones that are harder to see, so they are the first to be left out.
        for (int index = steps.size() - 2; index >= 0; index--) {
            Step leftOut = steps.remove(index);
            Optional<List<Deduction>> without = search.replay(steps);
            if (without.isPresent()) {
                shortest = without.get();
            } else {
                steps.add(index, leftOut);
            }
        }
        return shortest;
    }

    /** Makes those steps again that still hold, and returns nothing unless they lead to a queen. */
    private Optional<List<Deduction>> replay(List<Step> steps) {
        List<Deduction> made = new ArrayList<>();
        Position position = start;
        for (Step step : steps) {
            Optional<Deduction> next = SingleUnitRules.lastSquare(position);
            next = next.isPresent() ? next : again(step, position);
            if (next.isPresent()) {
                made.add(next.get());
                if (!next.get().place().isEmpty()) {
                    return Optional.of(made);
                }
                position = position.after(next.get());
            }
        }
        return Optional.empty();
    }

    private Optional<Deduction> again(Step step, Position position) {
        Deduction deduction = step.deduction();
        return switch (deduction.rule()) {
            case ATTACKS_ALL ->
                SingleUnitRules.attacksAll(
                        position, table.numberOf(deduction.units().get(0)));
            case CONFINED, GROUP, ANY_GROUP -> filling(deduction, position);
            default -> onTheSameSquares(step, position);
        };
    }

    /** If some units still lie within others that need as many queens, the rest of those others is out. */
    private Optional<Deduction> filling(Deduction deduction, Position position) {
        SquareSet inner = openIn(deduction.units(), position);
        SquareSet outer = openIn(deduction.within(), position);
        boolean holds = inner.minus(outer).isEmpty()
                && outer.size() > inner.size()
                && position.queensMissing(deduction.within()) <= position.queensMissing(deduction.units());
        return holds
                ? Optional.of(Deduction.removing(
                        deduction.rule(), position, deduction.units(), deduction.within(), inner, outer.minus(inner)))
                : Optional.empty();
    }

    /** Any other deduction holds if the units that it looks at have no more open squares than they had. */
    private Optional<Deduction> onTheSameSquares(Step step, Position position) {
        Deduction deduction = step.deduction();
        SquareSet lookedAt = deduction.squaresOfUnitsUsed(table);
        if (!position.open().intersection(lookedAt).equals(step.madeIn().open().intersection(lookedAt))) {
            return Optional.empty();
        }
        SquareSet removed = deduction.place().isEmpty()
                ? deduction.remove()
                : position.ruledOutBy(deduction.place().first());
        return Optional.of(deduction.withRemoved(position.open().intersection(removed)))
                .filter(same -> !same.place().isEmpty() || !same.remove().isEmpty());
    }

    private SquareSet openIn(List<Unit> units, Position position) {
        return units.stream()
                .map(unit -> position.openIn(table.numberOf(unit)))
                .reduce(SquareSet::union)
                .orElseThrow();
    }
}
