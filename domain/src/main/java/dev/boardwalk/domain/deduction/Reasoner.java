package dev.boardwalk.domain.deduction;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Solves a puzzle by constraint propagation. At each step it tries the {@link Rule}s from the simplest up, and applies
 * the first that tells something new. Every rule is sound, so a board that it solves has exactly one solution. Each step
 * takes polynomial time, and closes at least one square.
 */
public final class Reasoner {
    private static final List<Rule> RULES = List.of(Rule.values());

    private Reasoner() {}

    /** The deductions that were made, and the position that they lead to. */
    public record Progress(List<Deduction> deductions, Position end) {}

    /** The simplest deduction by any rule up to {@code hardest}. A solved or contradictory position has none. */
    public static Optional<Deduction> next(Position position, Rule hardest) {
        if (position.isSolved() || position.isContradictory()) {
            return Optional.empty();
        }
        for (Rule rule : RULES) {
            Optional<Deduction> found = apply(rule, position);
            if (found.isPresent() || rule == hardest) {
                return found;
            }
        }
        return Optional.empty();
    }

    private static Optional<Deduction> apply(Rule rule, Position position) {
        return switch (rule) {
            case LAST_SQUARE -> SingleUnitRules.lastSquare(position);
            case CONFINED -> SingleUnitRules.confined(position);
            case ATTACKS_ALL -> SingleUnitRules.attacksAll(position);
            case GROUP -> CountingRules.simplest(position, rule).or(() -> GroupRule.plain(position));
            case ROOM, BLOCKS, AT_LEAST, AT_MOST -> CountingRules.simplest(position, rule);
            case SUPPOSITION -> SuppositionRule.quick(position);
            case ANY_GROUP -> GroupRule.any(position);
            case LONG_SUPPOSITION -> SuppositionRule.unlimited(position, supposed -> next(supposed, Rule.AT_MOST));
            case SEARCH, ASSUMPTION -> Optional.empty();
        };
    }

    /** Reasons with the rules up to {@code hardest} until they tell nothing new, or would need too many suppositions. */
    public static Progress run(Position start, Rule hardest, int mostSuppositions) {
        List<Deduction> deductions = new ArrayList<>();
        Position position = start;
        int suppositions = 0;
        while (true) {
            boolean maySuppose = suppositions < mostSuppositions || hardest.compareTo(Rule.SUPPOSITION) < 0;
            Optional<Deduction> found = next(position, maySuppose ? hardest : Rule.AT_MOST);
            if (found.isEmpty()) {
                return new Progress(deductions, position);
            }
            suppositions += found.get().steps().isEmpty() ? 0 : 1;
            deductions.add(found.get());
            position = position.after(found.get());
        }
    }

    /** Where {@link #run} ends. For a caller that needs no deductions, the counting rules can make many at once. */
    public static Position outcome(Position start, Rule hardest, int mostSuppositions) {
        if (!CountingRules.applyTo(start)) {
            return run(start, hardest, mostSuppositions).end();
        }
        Position position = CountingRules.outcome(start, hardest);
        for (int made = 0;
                made < mostSuppositions
                        && hardest.compareTo(Rule.SUPPOSITION) >= 0
                        && !position.isSolved()
                        && !position.isContradictory();
                made++) {
            Optional<Deduction> supposition = SuppositionRule.quick(position);
            if (supposition.isEmpty()) {
                break;
            }
            position = CountingRules.outcome(position.after(supposition.get()), hardest);
        }
        return position;
    }
}
