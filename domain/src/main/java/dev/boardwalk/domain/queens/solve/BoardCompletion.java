package dev.boardwalk.domain.queens.solve;

import dev.boardwalk.domain.queens.NoSolution;
import dev.boardwalk.domain.queens.Placement;
import dev.boardwalk.domain.queens.QueensProblem;
import dev.boardwalk.domain.search.Budget;
import dev.boardwalk.domain.search.Outcome;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/**
 * Finds one solution of a board, or proves that there is none, by whichever method suits the board.
 *
 * <p>The fastest method is {@link FormulaSolution}, if its queens happen to fit. Large boards go to {@link SwapRepair},
 * which takes about linear time when solutions are plentiful. {@link LineBranchingSearch} handles the rest, and can take
 * exponential time. Both searches are random, and are restarted with growing limits.
 */
public final class BoardCompletion {
    /** The number of dead ends after which the complete search is first restarted. */
    private static final long FIRST_DEAD_END_LIMIT = 100;
    /** The least number of tries that a repair gets for each row that it has to mend. */
    private static final long REPAIR_TRIES = 20_000;
    /**
     * With more free rows than this, one step of the complete search costs as much as a whole repair, so the first
     * rounds use the repair alone.
     */
    private static final int MANY_ROWS = 2_000;

    private BoardCompletion() {}

    /**
     * Finds the same solution each time. It is the formula's solution if that fits the board, because that one takes no
     * memory.
     */
    public static Outcome<Placement, NoSolution> any(QueensProblem problem, Budget budget) {
        if (problem.size() > 3) {
            Placement formula = FormulaSolution.of(problem.size());
            if (problem.given().stream().allMatch(formula::hasQueenOn)
                    && problem.blocked().stream().noneMatch(formula::hasQueenOn)) {
                return new Outcome.Found<>(formula);
            }
        }
        return random(problem, new SplittableRandom(0), budget);
    }

    /** Finds a solution that depends on the random numbers. */
    public static Outcome<Placement, NoSolution> random(QueensProblem problem, RandomGenerator random, Budget budget) {
        if (problem.isEmpty() && problem.size() > Long.SIZE) {
            return onLargeEmptyBoard(problem.size(), random, budget);
        }
        RemainingBoard remaining = new RemainingBoard(problem);
        Optional<NoSolution> obstacle = remaining.simpleObstacle();
        return obstacle.isPresent() ? new Outcome.Impossible<>(obstacle.get()) : search(remaining, random, budget);
    }

    private static Outcome<Placement, NoSolution> onLargeEmptyBoard(int size, RandomGenerator random, Budget budget) {
        do {
            SwapRepair repair = SwapRepair.onEmptyBoard(size, random);
            if (repair.run(REPAIR_TRIES, budget)) {
                return new Outcome.Found<>(Placement.view(size, repair::column));
            }
        } while (!budget.isSpent());
        return new Outcome.GaveUp<>();
    }

    /**
     * The limit on dead ends for the next restart. It grows slowly on large boards, where a restart often escapes from
     * bad first choices. A small board that is still unsolved after a few short runs is a hard one, so its limit then
     * leaps: more restarts would only throw away a half-finished proof.
     */
    private static long nextLimit(long deadEndLimit, RemainingBoard remaining) {
        if (remaining.freeRowCount() > Long.SIZE) {
            return deadEndLimit + deadEndLimit / 2;
        }
        return deadEndLimit * (deadEndLimit < 50 * FIRST_DEAD_END_LIMIT ? 4 : 1000);
    }

    /**
     * Runs the repair, on large boards, and the complete search in turns, with higher limits in each round. Only the
     * complete search can prove the board impossible.
     */
    private static Outcome<Placement, NoSolution> search(
            RemainingBoard remaining, RandomGenerator random, Budget budget) {
        LineBranchingSearch search = new LineBranchingSearch(remaining);
        for (long deadEndLimit = FIRST_DEAD_END_LIMIT; ; deadEndLimit = nextLimit(deadEndLimit, remaining)) {
            if (remaining.freeRowCount() > Long.SIZE) {
                SwapRepair repair = SwapRepair.on(remaining, random);
                if (repair.run(
                        (REPAIR_TRIES + 10L * remaining.freeRowCount()) * deadEndLimit / FIRST_DEAD_END_LIMIT,
                        budget)) {
                    return new Outcome.Found<>(remaining.complete(repair::column));
                }
            }
            boolean skipSearch = remaining.freeRowCount() > MANY_ROWS && deadEndLimit < 2 * FIRST_DEAD_END_LIMIT;
            LineBranchingSearch.Stop stop =
                    skipSearch ? LineBranchingSearch.Stop.DEAD_END_LIMIT : search.find(deadEndLimit, random, budget);
            if (stop == LineBranchingSearch.Stop.FOUND) {
                return new Outcome.Found<>(search.solution());
            }
            if (stop == LineBranchingSearch.Stop.EXHAUSTED) {
                return new Outcome.Impossible<>(new NoSolution.Exhausted());
            }
            if (stop == LineBranchingSearch.Stop.OUT_OF_BUDGET || budget.isSpent()) {
                return new Outcome.GaveUp<>();
            }
        }
    }
}
