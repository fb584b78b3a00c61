package dev.boardwalk.application.trace;

import dev.boardwalk.application.model.trace.RunResult;
import dev.boardwalk.domain.queens.Placement;
import dev.boardwalk.domain.queens.SolutionListener;
import java.util.Optional;

/**
 * Receives the solutions of a backtracking search for N-Queens that is run at full speed. It keeps the first, counts
 * them all, and works out how the run ended.
 */
final class FoundSolutions implements SolutionListener {
    private final boolean wantsAll;
    private Optional<Placement> first = Optional.empty();
    private long count;

    FoundSolutions(boolean wantsAll) {
        this.wantsAll = wantsAll;
    }

    @Override
    public boolean found(Placement solution) {
        first = count++ == 0 ? Optional.of(solution) : first;
        return wantsAll;
    }

    RunResult result(boolean triedEverything, long queensPlaced) {
        boolean ended = triedEverything || (count > 0 && !wantsAll);
        RunResult.Ending ending = !ended
                ? RunResult.Ending.OUT_OF_TIME
                : count > 0 ? RunResult.Ending.SOLVED : RunResult.Ending.EXHAUSTED;
        return new RunResult(ending, queensPlaced, first, count);
    }
}
