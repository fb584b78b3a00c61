package dev.boardwalk.application.trace;

import dev.boardwalk.application.model.trace.RunResult;
import dev.boardwalk.application.model.trace.StrategyInfo;
import dev.boardwalk.application.model.trace.Tuning;
import dev.boardwalk.application.port.in.SteppedSearch;
import dev.boardwalk.domain.queens.QueensProblem;
import dev.boardwalk.domain.search.Budget;
import java.util.random.RandomGenerator;

/** One named way to place queens, which can be watched step by step or run at full speed. */
public interface QueensStrategy {
    StrategyInfo info();

    SteppedSearch<?> start(QueensProblem problem, Tuning tuning, long seed);

    /** Runs to the first solution. A systematic search goes on to the last if {@code all} is set. */
    RunResult run(QueensProblem problem, Tuning tuning, RandomGenerator random, boolean all, Budget budget);
}
