package dev.boardwalk.adapter.spark;

import dev.boardwalk.application.model.count.Tally;

/**
 * Cuts the unfinished units of a count into ranges, one for each Spark task, as {@link SparkCountEngine} needs them. A
 * <em>unit</em> is a numbered piece of an N-Queens count. The batcher learns from finished tasks how long a unit takes,
 * so that a task lasts about a second at any N. The last tasks are shorter, so that all cores finish together.
 */
final class UnitBatcher {
    private static final long TARGET_TASK_NANOS = 1_000_000_000;
    /** Spark's driver can start only a few hundred tasks a second, so with more cores each task must last longer. */
    private static final long MIN_TASK_NANOS_PER_CORE = 5_000_000;
    /** Tasks stop shrinking in the last 1/64 of the count, where shorter ones would be mostly overhead. */
    private static final int FINAL_SHARE_DIVISOR = 64;

    private final Tally done;
    private final long units;
    private long cursor;
    private long unitsLeft;
    private double unitsMeasured;
    private double nanosMeasured;

    UnitBatcher(Tally done, long units) {
        this.done = done;
        this.units = units;
        unitsLeft = units - done.unitsDone();
    }

    boolean hasNext() {
        return unitsLeft > 0;
    }

    Tally.Range next(int cores) {
        double sizeForTargetTime = Math.max(TARGET_TASK_NANOS, MIN_TASK_NANOS_PER_CORE * cores)
                * unitsMeasured
                / Math.max(1, nanosMeasured);
        double sizeForEvenFinish = Math.max(unitsLeft, units / FINAL_SHARE_DIVISOR) / (3.0 * cores);
        // Symmetry leaves most units empty, so a small sample says little about their speed. A task therefore gets no
        // more units than have been measured so far.
        long size = (long) Math.max(1, Math.min(Math.min(sizeForTargetTime, sizeForEvenFinish), unitsMeasured));
        long from = done.nextPending(cursor);
        long end = done.done().stream()
                .mapToLong(Tally.Range::from)
                .filter(start -> start > from)
                .min()
                .orElse(units);
        cursor = Math.min(end, from + size);
        unitsLeft -= cursor - from;
        return new Tally.Range(from, cursor);
    }

    void measured(long unitsDone, long nanos) {
        unitsMeasured += unitsDone;
        nanosMeasured += nanos;
    }
}
