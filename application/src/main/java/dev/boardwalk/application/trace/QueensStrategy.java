package dev.boardwalk.application.trace;

import dev.boardwalk.application.model.trace.RunResult;
import dev.boardwalk.application.model.trace.SteppedSearch;
import dev.boardwalk.application.model.trace.StrategyInfo;
import dev.boardwalk.application.model.trace.Tuning;
import dev.boardwalk.domain.queens.QueensProblem;
import dev.boardwalk.domain.search.Budget;
import java.util.random.RandomGenerator;

/**
 * One algorithm for N-Queens that the user can choose by name, such as {@code backtracking} or {@code hill-climbing}.
 * {@link #start} begins it for watching step by step, and {@link #run} runs it at full speed. Both take a
 * {@link Tuning}, which holds the values that the user has given its parameters.
 */
public interface QueensStrategy {
    StrategyInfo info();

    /** How many boards it keeps in memory at once. */
    default long boardsHeld(Tuning tuning) {
        return 1;
    }

    SteppedSearch<?> start(QueensProblem problem, Tuning tuning, long seed);

    /** Runs to the first solution. A systematic search goes on to the last if {@code all} is set. */
    RunResult run(QueensProblem problem, Tuning tuning, RandomGenerator random, boolean all, Budget budget);
}
