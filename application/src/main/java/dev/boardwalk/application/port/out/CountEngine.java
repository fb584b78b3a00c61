package dev.boardwalk.application.port.out;

import dev.boardwalk.application.model.count.Tally;
import dev.boardwalk.domain.queens.count.CountJob;
import dev.boardwalk.domain.search.Budget;
import java.util.OptionalInt;

/** Does the units of a count, on threads here or anywhere else. */
public interface CountEngine {
    /**
     * Does the units that {@code done} lacks, and returns when all are reported or the budget is spent.
     *
     * @param threads how many units the user wants done at a time, if they said
     * @param whileWaiting to be run on the calling thread several times a second, to show and save the progress
     */
    void run(CountJob job, Tally done, OptionalInt threads, Results results, Budget budget, Runnable whileWaiting);

    /** Takes results from any thread. A range that is reported again, as after a retry, is counted once. */
    @FunctionalInterface
    interface Results {
        void add(Tally.Range units, long sum);
    }
}
