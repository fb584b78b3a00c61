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
    private static final long FIRST_DEAD_END_LIMIT = 100;
    private static final long REPAIR_TRIES = 20_000;
    /** Above this, one step of the complete search costs as much as a whole repair. */
    private static final int MANY_ROWS = 2_000;

    private BoardCompletion() {}

    /** The same solution each time. If the formula's solution fits the board, it is that one, which takes no memory. */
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
     * On large boards, starting again often escapes a bad opening. A small board that survives a few short runs is
     * a hard one, whose proof would only be thrown away by further restarts.
     */
    private static long nextLimit(long deadEndLimit, RemainingBoard remaining) {
        if (remaining.size() > Long.SIZE) {
            return deadEndLimit + deadEndLimit / 2;
        }
        return deadEndLimit * (deadEndLimit < 50 * FIRST_DEAD_END_LIMIT ? 4 : 1000);
    }

    /** Repair and the complete search take turns, with ever more effort. Only the search can say "impossible". */
    private static Outcome<Placement, NoSolution> search(
            RemainingBoard remaining, RandomGenerator random, Budget budget) {
        CoverSearch search = new CoverSearch(remaining);
        for (long deadEndLimit = FIRST_DEAD_END_LIMIT; ; deadEndLimit = nextLimit(deadEndLimit, remaining)) {
            if (remaining.size() > Long.SIZE) {
                SwapRepair repair = SwapRepair.on(remaining, random);
                if (repair.run((REPAIR_TRIES + 10L * remaining.size()) * deadEndLimit / FIRST_DEAD_END_LIMIT, budget)) {
                    return new Outcome.Found<>(remaining.complete(repair::column));
                }
            }
            boolean skipSearch = remaining.size() > MANY_ROWS && deadEndLimit < 2 * FIRST_DEAD_END_LIMIT;
            CoverSearch.Stop stop =
                    skipSearch ? CoverSearch.Stop.DEAD_END_LIMIT : search.find(deadEndLimit, random, budget);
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
