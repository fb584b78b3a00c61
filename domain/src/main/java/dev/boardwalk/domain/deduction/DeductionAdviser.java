package dev.boardwalk.domain.deduction;

import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.game.Hint;
import dev.boardwalk.domain.game.HintFinder;
import dev.boardwalk.domain.game.Marks;
import dev.boardwalk.domain.search.Budget;
import dev.boardwalk.domain.search.Outcome;
import java.util.List;
import java.util.Optional;

/**
 * Gives the hints of any puzzle, with deductions as their reasons. A hint has no deductions if the marks allow several
 * solutions and nothing is forced. Its square is then a queen of one of them.
 */
public final class DeductionAdviser extends HintFinder<List<Deduction>> {
    private final PuzzleBoard board;
    private final Extent extent;

    /** How far a hint goes. */
    public enum Extent {
        /** The first deduction that the next queen needs, even if it only rules squares out. */
        ONE_DEDUCTION,
        /** All that the next queen rests on. */
        TO_THE_NEXT_QUEEN
    }

    public DeductionAdviser(PuzzleBoard board, Extent extent) {
        this.board = board;
        this.extent = extent;
    }

    @Override
    protected Outcome<List<Square>, ?> complete(Marks marks, Budget budget) {
        Optional<List<List<Square>>> solutions = SolutionSearch.upTo(1, positionOf(marks), budget);
        if (solutions.isEmpty()) {
            return new Outcome.GaveUp<>();
        }
        return solutions.get().isEmpty()
                ? new Outcome.Impossible<>(marks)
                : new Outcome.Found<>(solutions.get().get(0));
    }

    @Override
    protected Hint.Play<List<Deduction>> nextStep(Marks marks, List<Square> solution, Budget budget) {
        Position position = positionOf(marks);
        List<Deduction> chain = Explainer.toNextQueen(position, solution, budget);
        Deduction last = chain.get(extent == Extent.ONE_DEDUCTION ? 0 : chain.size() - 1);
        // A search needs none of the steps before it.
        List<Deduction> deductions =
                extent == Extent.ONE_DEDUCTION || last.rule() == Rule.SEARCH ? List.of(last) : chain;
        boolean isForced = last.rule() != Rule.SEARCH
                || SolutionSearch.upTo(2, position, budget)
                        .filter(solutions -> solutions.size() == 1)
                        .isPresent();
        return new Hint.Play<>(
                (last.place().isEmpty() ? last.remove() : last.place())
                        .squares()
                        .get(0),
                isForced ? deductions : List.of());
    }

    private Position positionOf(Marks marks) {
        Position position = Position.start(board);
        for (Square queen : marks.pieces()) {
            position = position.withQueen(queen);
        }
        return position.without(marks.crosses());
    }
}
