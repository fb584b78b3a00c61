package dev.boardwalk.domain.deduction;

import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.search.Budget;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the hint for a player's own marks: a mistake if there is one, and otherwise the simplest next deduction. */
public final class Adviser {
    private Adviser() {}

    /** The puzzle must not be solved yet. It returns nothing if the board has no solution, or the budget runs out. */
    public static Optional<Advice> advise(PuzzleBoard board, List<Square> queens, List<Square> crosses, Budget budget) {
        Position position = Position.start(board);
        Optional<List<List<Square>>> solutions = SolutionSearch.upTo(1, position, budget);
        if (solutions.equals(Optional.of(List.of()))) {
            return Optional.empty();
        }
        for (Square mark : Stream.concat(queens.stream(), crosses.stream()).toList()) {
            if (solutions.isEmpty()) {
                return Optional.empty();
            }
            boolean isQueen = queens.contains(mark);
            position = isQueen ? position.withQueen(mark) : position.without(List.of(mark));
            // A mark that the known solution contradicts is a mistake only if no other solution agrees with it.
            if (solutions.get().get(0).contains(mark) != isQueen) {
                solutions = SolutionSearch.upTo(1, position, budget);
                if (solutions.equals(Optional.of(List.of()))) {
                    return Optional.of(isQueen ? new Advice.WrongQueen(mark) : new Advice.WrongCross(mark));
                }
            }
        }
        return next(position, budget);
    }

    private static Optional<Advice> next(Position position, Budget budget) {
        Optional<Deduction> deduction = Reasoner.next(position, Rule.LONG_SUPPOSITION);
        if (deduction.isPresent()) {
            return Optional.of(new Advice.Next(deduction.get()));
        }
        return SolutionSearch.upTo(2, position, budget).map(solutions -> {
            Deduction found = Explainer.fromSolution(position, solutions.get(0));
            return solutions.size() == 1
                    ? new Advice.Next(found)
                    : new Advice.FreeChoice(found.place().squares().get(0));
        });
    }
}
