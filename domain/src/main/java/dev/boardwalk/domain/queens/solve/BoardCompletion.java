package dev.boardwalk.domain.queens.solve;

import dev.boardwalk.domain.queens.NoSolution;
import dev.boardwalk.domain.queens.Placement;
import dev.boardwalk.domain.queens.QueensProblem;
import dev.boardwalk.domain.search.Budget;
import dev.boardwalk.domain.search.Outcome;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/** Finds one solution, or proves that there is none, by whichever method suits the board. */
public final class BoardCompletion {
    private static final long FIRST_EFFORT = 100;
    private static final long PATIENCE = 20_000;
    /** Above this, one step of the complete search costs as much as a whole repair. */
    private static final int MANY_ROWS = 2_000;

    private BoardCompletion() {}

    /** The same solution each time. If the formula's solution fits the board, it is that one, which takes no memory. */
    public static Outcome<Placement, NoSolution> any(QueensProblem problem, Budget budget) {
        if (problem.size() > 3) {
            Placement formula = Staircase.of(problem.size());
            if (problem.given().stream().allMatch(formula::hasQueenOn)
                    && problem.blocked().stream().noneMatch(formula::hasQueenOn)) {
                return new Outcome.Found<>(formula);
            }
        }
        return random(problem, new SplittableRandom(0), budget);
    }

    public static Outcome<Placement, NoSolution> random(QueensProblem problem, RandomGenerator random, Budget budget) {
        if (problem.isEmpty() && problem.size() > Long.SIZE) {
            return onLargeEmptyBoard(problem.size(), random, budget);
        }
        RemainingBoard remainder = new RemainingBoard(problem);
        Optional<NoSolution> obstacle = remainder.simpleObstacle();
        return obstacle.isPresent() ? new Outcome.Impossible<>(obstacle.get()) : search(remainder, random, budget);
    }

    private static Outcome<Placement, NoSolution> onLargeEmptyBoard(int size, RandomGenerator random, Budget budget) {
        do {
            SwapRepair repair = SwapRepair.onEmptyBoard(size, random);
            if (repair.run(PATIENCE, budget)) {
                return new Outcome.Found<>(Placement.view(size, repair::column));
            }
        } while (!budget.isSpent());
        return new Outcome.GaveUp<>();
    }

    /**
     * On large boards, starting again often escapes a bad opening. A small board that survives a few short runs is
     * a hard one, whose proof would only be thrown away by further restarts.
     */
    private static long nextEffort(long effort, RemainingBoard remainder) {
        if (remainder.size() > Long.SIZE) {
            return effort + effort / 2;
        }
        return effort * (effort < 50 * FIRST_EFFORT ? 4 : 1000);
    }

    /** Repair and the complete search take turns, with ever more effort. Only the search can say "impossible". */
    private static Outcome<Placement, NoSolution> search(
            RemainingBoard remainder, RandomGenerator random, Budget budget) {
        CoverSearch search = new CoverSearch(remainder);
        for (long effort = FIRST_EFFORT; ; effort = nextEffort(effort, remainder)) {
            if (remainder.size() > Long.SIZE) {
                SwapRepair repair = SwapRepair.on(remainder, random);
                if (repair.run((PATIENCE + 10L * remainder.size()) * effort / FIRST_EFFORT, budget)) {
                    return new Outcome.Found<>(remainder.complete(repair::column));
                }
            }
            boolean tooSoon = remainder.size() > MANY_ROWS && effort < 2 * FIRST_EFFORT;
            CoverSearch.Stop stop = tooSoon ? CoverSearch.Stop.OUT_OF_EFFORT : search.find(effort, random, budget);
            if (stop == CoverSearch.Stop.FOUND) {
                return new Outcome.Found<>(search.solution());
            }
            if (stop == CoverSearch.Stop.EXHAUSTED) {
                return new Outcome.Impossible<>(new NoSolution.Exhausted());
            }
            if (stop == CoverSearch.Stop.OUT_OF_BUDGET || budget.isSpent()) {
                return new Outcome.GaveUp<>();
            }
        }
    }
}
