package dev.boardwalk.domain.queens.count;

import dev.boardwalk.domain.search.Budget;
import java.util.OptionalLong;

/**
 * A count, split into numbered units that can be done in any order and anywhere. Any run of consecutive
 * units is a fair sample of the work, so the share that is done predicts the time that is left.
 */
public interface CountPlan {
    /** Names the split. Sums from two plans may be added only if their jobs and their splits are the same. */
    String split();

    long units();

    /** The most memory that one counter takes, shared tables aside. */
    long bytesPerCounter();

    /** The memory that the shared tables would take if they were all kept. */
    long tableBytes();

    /** A counter for the use of one thread. */
    UnitCounter newCounter();

    /** The count, from the sum of all units. */
    default long total(long sum) {
        return sum;
    }

    /** Does units, reusing its buffers from one to the next. */
    @FunctionalInterface
    interface UnitCounter {
        /** The unit's share of the sum, or none if the budget ran out first. */
        OptionalLong count(long unit, Budget budget);
    }
}
