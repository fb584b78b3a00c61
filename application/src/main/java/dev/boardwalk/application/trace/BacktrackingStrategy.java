package dev.boardwalk.application.trace;

import dev.boardwalk.application.model.trace.RunResult;
import dev.boardwalk.application.model.trace.StrategyInfo;
import dev.boardwalk.application.model.trace.Tuning;
import dev.boardwalk.application.port.in.SteppedSearch;
import dev.boardwalk.domain.queens.Backtracking;
import dev.boardwalk.domain.queens.QueensProblem;
import dev.boardwalk.domain.queens.QueensTree;
import dev.boardwalk.domain.search.Budget;
import java.util.random.RandomGenerator;

/** The textbook's backtracking, which fills the rows from the top. */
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
