package dev.boardwalk.application.puzzle;

import dev.boardwalk.application.Deadlines;
import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.model.Machine;
import dev.boardwalk.application.model.puzzle.Analysis;
import dev.boardwalk.application.model.puzzle.PuzzleType;
import dev.boardwalk.application.model.puzzle.PuzzleTypes;
import dev.boardwalk.application.port.in.SolvePuzzles;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.deduction.Deduction;
import dev.boardwalk.domain.deduction.Explainer;
import dev.boardwalk.domain.deduction.Grader;
import dev.boardwalk.domain.deduction.Level;
import dev.boardwalk.domain.deduction.Position;
import dev.boardwalk.domain.deduction.PuzzleBoard;
import dev.boardwalk.domain.deduction.Reasoner;
import dev.boardwalk.domain.deduction.Rule;
import dev.boardwalk.domain.deduction.SolutionSearch;
import dev.boardwalk.domain.search.Budget;
import jakarta.inject.Inject;
import java.math.BigInteger;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * Solves, grades, explains and counts the board of a puzzle, within a time limit.
 *
 * <p>It looks for up to two solutions, which is enough to tell whether there is exactly one. Only then does the board
 * get a level of difficulty. An explanation is the list of deductions by which a person could solve it.
 */
public final class PuzzleSolver implements SolvePuzzles {
    private static final Optional<Duration> TIME_FOR_VARIANTS = Optional.of(Duration.ofSeconds(1));

    private final Deadlines deadlines;
    private final Machine machine;
    private final PuzzleTypes types;

    @Inject
    public PuzzleSolver(Deadlines deadlines, Machine machine, PuzzleTypes types) {
        this.types = types;
        this.machine = machine;
        this.deadlines = deadlines;
    }

    @Override
    public Optional<Analysis> solve(PuzzleBoard board, boolean explain, Optional<Duration> timeout) {
        Limit.PUZZLE.check(board.size());
        Budget budget = deadlines.forSearch(timeout);
        Position start = Position.start(board);
        return SolutionSearch.upTo(2, start, budget).map(solutions -> {
            Optional<Level> level =
                    solutions.size() == 1 ? Optional.of(Grader.gradeOrHighest(board)) : Optional.empty();
            List<Deduction> deductions = explain ? explanation(start, solutions, budget) : List.of();
            Position end = start;
            for (Deduction deduction : deductions) {
                end = end.after(deduction);
            }
            // Given queens that clash leave no unit in particular without a square.
            boolean givensClash = start.queens().size() < board.given().size();
            return new Analysis(
                    solutions, level, deductions, explain && !givensClash ? end.emptiedUnit() : Optional.empty());
        });
    }

    /** Without exactly one solution, the explanation goes as far as reasoning does: to a contradiction or a choice. */
    private static List<Deduction> explanation(Position start, List<List<Square>> solutions, Budget budget) {
        return solutions.size() == 1
                ? Explainer.toTheEnd(start, solutions.get(0), budget)
                : Reasoner.run(start, Rule.ANY_GROUP, Integer.MAX_VALUE).deductions();
    }

    @Override
    public Optional<BigInteger> count(PuzzleBoard board, Optional<Duration> timeout) {
        return types.of(board).count(board, machine.heapBytes() * 2 / 3, deadlines.after(timeout));
    }

    @Override
    public Optional<PuzzleType> variantWithOneSolution(PuzzleBoard board) {
        Budget budget = deadlines.after(TIME_FOR_VARIANTS);
        return types.variants(types.of(board).command()).stream()
                .filter(type -> !type.isTypeOf(board))
                .filter(type -> SolutionSearch.upTo(2, Position.start(type.withOwnRules(board)), budget)
                        .filter(solutions -> solutions.size() == 1)
                        .isPresent())
                .findFirst();
    }
}
