package dev.boardwalk.domain.queens.count;

import dev.boardwalk.domain.search.Budget;
import java.util.OptionalLong;

/**
 * A count, split into numbered units that can be done in any order and on any machine. Add up the results of all the
 * units, and pass the sum to {@link #total}. Any run of consecutive units is a fair sample of the work, so the share
 * that is done predicts the time that is left.
 */
public interface CountPlan {
    /**
     * Names the way in which the work is split. Sums from two plans may be added only if the plans have the same job
     * and the same split.
     */
    String splitName();

    long units();

    /** The most memory that one counter takes, not including the shared tables. */
    long bytesPerCounter();

    /** The memory that the shared tables would take if they were all kept. */
    long tableBytes();

    /** Makes a counter, which only one thread may use. The kernel affects only its speed, and only if it joins halves. */
    UnitCounter newCounter(Kernel kernel);

    /** Turns the sum of all the units into the answer. */
    default long total(long sum) {
        return sum;
    }

    /** Counts one unit at a time, and reuses its buffers from one unit to the next. */
    @FunctionalInterface
    interface UnitCounter {
        /** Returns the unit's share of the sum, or nothing if the budget ran out first. */
        OptionalLong count(long unit, Budget budget);
    }
}
