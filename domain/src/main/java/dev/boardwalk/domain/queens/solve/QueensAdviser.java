package dev.boardwalk.domain.queens.solve;

import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.game.Hint;
import dev.boardwalk.domain.game.HintFinder;
import dev.boardwalk.domain.game.Marks;
import dev.boardwalk.domain.queens.QueensHintReason;
import dev.boardwalk.domain.queens.QueensProblem;
import dev.boardwalk.domain.search.Budget;
import dev.boardwalk.domain.search.Outcome;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/**
 * Gives the hints of the game in which the player places N queens. Its board usually has many solutions, so few moves
 * can be deduced. A hint names the last safe square of a row or column, or else a square of some solution.
 */
public final class QueensAdviser extends HintFinder<QueensHintReason> {
    private final QueensProblem problem;

    public QueensAdviser(QueensProblem problem) {
        this.problem = problem;
    }

    @Override
    protected Outcome<List<Square>, ?> complete(Marks marks, Budget budget) {
        return BoardCompletion.any(problemAfter(marks), budget)
                .map(solution -> problem.dimensions()
                        .squares()
                        .filter(solution::hasQueenOn)
                        .toList());
    }

    private QueensProblem problemAfter(Marks marks) {
        return new QueensProblem(
                        problem.size(),
                        problem.given(),
                        Stream.concat(problem.blocked().stream(), marks.crosses().stream())
                                .toList())
                .withGiven(marks.pieces());
    }

    @Override
    protected Hint.Play<QueensHintReason> nextStep(Marks marks, List<Square> solution, Budget budget) {
        QueensProblem now = problemAfter(marks);
        List<Square> safe = now.goodMoves(now.given());
        ToLongFunction<Square> safeInRow = square ->
                safe.stream().filter(other -> other.row() == square.row()).count();
        List<Square> inSolution = safe.stream().filter(solution::contains).toList();
        for (Square square : inSolution) {
            if (safeInRow.applyAsLong(square) == 1) {
                return new Hint.Play<>(square, QueensHintReason.ONLY_IN_ROW);
            }
            if (safe.stream().filter(other -> other.col() == square.col()).count() == 1) {
                return new Hint.Play<>(square, QueensHintReason.ONLY_IN_COLUMN);
            }
        }
        // The hint names the row with the fewest safe squares, because a player can check that one most easily.
        Square best = Collections.min(inSolution, Comparator.comparingLong(safeInRow));
        boolean isForced = complete(new Marks(marks.pieces(), List.of(best)), budget) instanceof Outcome.Impossible;
        return new Hint.Play<>(best, isForced ? QueensHintReason.OTHERS_FAIL : QueensHintReason.LEADS_TO_SOLUTION);
    }
}
