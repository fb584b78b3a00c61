package dev.boardwalk.application.port.out;

import dev.boardwalk.application.model.count.CountResources;
import dev.boardwalk.application.model.count.Tally;
import dev.boardwalk.domain.queens.count.CountJob;
import dev.boardwalk.domain.search.Budget;

/**
 * Runs the units of work into which a count of queens is split, for example on local threads or on a cluster.
 *
 * <p>Units are numbered, and can be done in any order. Each gives a number, and the answer follows from their sum. The
 * <em>budget</em> says when to give up, and a <em>kernel</em> is the code of the innermost loops.
 */
public interface CountEngine {
    /**
     * Runs the units that are not in {@code done}, and returns when all are reported or the budget is spent.
     *
     * @param whileWaiting must be run on the calling thread several times a second, to show and save the progress
     */
    void run(CountJob job, Tally done, CountResources resources, Results results, Budget budget, Runnable whileWaiting);

    /** The kernels that a count may use: the fastest, unless the user has ruled the vector kernel out. */
    static KernelSource allowed(KernelSource fastest, CountResources resources) {
        return resources.scalarOnly() ? KernelSource.SCALAR : fastest;
    }

    /** Takes results from any thread. A range that is reported again, as after a retry, is counted once. */
    @FunctionalInterface
    interface Results {
        void add(Tally.Range units, long sum);
    }
}
