package dev.boardwalk.adapter.cli.svg;

import java.util.List;
import java.util.stream.LongStream;

/**
 * One axis of a chart: its range, and the round values that get a tick.
 *
 * @param logarithmic whether each tick is ten times the one before
 */
record ChartAxis(String label, double min, double max, boolean logarithmic, List<Long> ticks) {
    private static final int MOST_INTERVALS = 10;

    /** An axis over whole numbers, with ticks at steps of 1, 2 or 5 times a power of ten. */
    static ChartAxis linear(String label, long min, long max) {
        long step = LongStream.iterate(1, power -> 10 * power)
                .flatMap(power -> LongStream.of(power, 2 * power, 5 * power))
                .filter(round -> (max - min) / round <= MOST_INTERVALS)
                .findFirst()
                .orElseThrow();
        List<Long> ticks = LongStream.iterate((min + step - 1) / step * step, tick -> tick <= max, tick -> tick + step)
                .boxed()
                .toList();
        return min == max
                ? new ChartAxis(label, min - 1.0, max + 1.0, /* logarithmic= */ false, ticks)
                : new ChartAxis(label, (double) min, (double) max, /* logarithmic= */ false, ticks);
    }

    /** An axis from 1 to the first power of ten above {@code max}. */
    static ChartAxis logarithmic(String label, double max) {
        List<Long> ticks = LongStream.iterate(1, tick -> tick <= 10 * Math.max(1, max), tick -> 10 * tick)
                .boxed()
                .toList();
        return new ChartAxis(label, 1, (double) ticks.get(ticks.size() - 1), /* logarithmic= */ true, ticks);
    }

    /** Where a value lies, from 0 at the start of the axis to 1 at its end. One below the start is drawn there. */
    double share(double value) {
        return logarithmic ? Math.log(Math.max(1, value)) / Math.log(max) : (value - min) / (max - min);
    }
}
