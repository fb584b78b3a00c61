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
    /** It costs the driver and the executor some 40 ms each to start a task, so none should be much shorter than this. */
    private static final long SHORTEST_TASK_NANOS = 250_000_000;
    /** Symmetry leaves most units empty, so a small sample says little about their speed, and tasks grow by steps. */
    private static final int GROWTH = 4;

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
        double unitsPerNano = unitsMeasured / Math.max(1, nanosMeasured);
        double sizeForTargetTime = Math.max(TARGET_TASK_NANOS, MIN_TASK_NANOS_PER_CORE * cores) * unitsPerNano;
        double sizeForEvenFinish = Math.max(SHORTEST_TASK_NANOS * unitsPerNano, unitsLeft / (3.0 * cores));
        long size =
                (long) Math.max(1, Math.min(Math.min(sizeForTargetTime, sizeForEvenFinish), GROWTH * unitsMeasured));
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

    /**
     * The first tasks are tiny, and run while Java compiles, many times slower than the rest. So the earlier measurements
     * lose the more of their weight, the larger the new one is beside them.
     */
    void measured(long unitsDone, long nanos) {
        double kept = unitsMeasured / (unitsMeasured + unitsDone);
        unitsMeasured = kept * unitsMeasured + unitsDone;
        nanosMeasured = kept * nanosMeasured + nanos;
    }
}
