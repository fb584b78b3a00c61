package dev.boardwalk.application.trace;

import dev.boardwalk.application.model.trace.RunResult;
import dev.boardwalk.application.model.trace.SteppedSearch;
import dev.boardwalk.application.model.trace.StrategyInfo;
import dev.boardwalk.application.model.trace.Tuning;
import dev.boardwalk.domain.queens.Backtracking;
import dev.boardwalk.domain.queens.QueensProblem;
import dev.boardwalk.domain.queens.QueensTree;
import dev.boardwalk.domain.search.Budget;
import java.util.random.RandomGenerator;

/**
 * Offers plain backtracking as a way to solve N-Queens that the user can choose by name, to watch it or to run it at
 * full speed. It fills the rows from the top, and lifts the latest queen when a row has no safe square left to try.
 */
public final class BacktrackingStrategy implements QueensStrategy {
    @Override
    public StrategyInfo info() {
        return StrategyInfo.systematic("backtracking");
    }

    @Override
    public SteppedSearch<?> start(QueensProblem problem, Tuning tuning, long seed) {
        return new SteppedQueensBacktracking(new QueensTree(problem));
    }

    @Override
    public RunResult run(QueensProblem problem, Tuning tuning, RandomGenerator random, boolean all, Budget budget) {
        Backtracking search = new Backtracking(problem, budget);
        FoundSolutions found = new FoundSolutions(all);
        boolean triedEverything = search.search(found);
        return found.result(triedEverything, search.queensPlaced());
    }
}
