package dev.boardwalk.bench;

import dev.boardwalk.bootstrap.FastestKernelSource;
import dev.boardwalk.domain.queens.QueensProblem;
import dev.boardwalk.domain.queens.count.CountJob;
import dev.boardwalk.domain.queens.count.CountPlan;
import dev.boardwalk.domain.search.Budget;
import java.io.IOException;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The benchmark's cases for Spark: its time against local threads, and an estimate of the core-hours of a large count. */
final class Cluster {
    private static final long SAMPLE_NANOS = 30_000_000_000L;
    private static final int TINY = 8;

    private Cluster() {}

    /** Spark against local threads. Start-up is what each takes for a count of next to nothing. */
    static void against(String size, String submit, Comparison comparison) throws IOException, InterruptedException {
        double[] whole = comparison.run(
                List.of(
                        TimedCommand.peer(submit + " queens count " + size),
                        TimedCommand.boardwalk("queens", "count", size)),
                Optional.of(String::equals));
        double[] startUp = comparison.run(
                List.of(
                        TimedCommand.peer(submit + " queens count " + TINY),
                        TimedCommand.boardwalk("queens", "count", Integer.toString(TINY))),
                Optional.of(String::equals));
        System.out.printf(
                Locale.ROOT,
                "Start-up aside, Spark takes %.2f times as long as local threads%n",
                (whole[0] - startUp[0]) / (whole[1] - startUp[1]));
    }

    /** Estimates a whole count from its first units, on one thread, after a third of the time for warming up. */
    static void estimate(int size) {
        CountJob job = new CountJob(QueensProblem.empty(size), false);
        CountPlan plan = job.plan(Runtime.getRuntime().maxMemory() / 4);
        CountPlan.UnitCounter counter = plan.newCounter(new FastestKernelSource().kernelFor(job));
        DoubleSummaryStatistics seconds = new DoubleSummaryStatistics();
        double squares = 0;
        long begin = System.nanoTime();
        for (long unit = 0; unit < plan.units() && System.nanoTime() - begin < SAMPLE_NANOS; unit++) {
            long start = System.nanoTime();
            if (counter.count(unit, Budget.UNLIMITED).isPresent() && start - begin > SAMPLE_NANOS / 3) {
                double taken = (System.nanoTime() - start) / 1e9;
                seconds.accept(taken);
                squares += taken * taken;
            }
        }
        double mean = seconds.getAverage();
        double error = Math.sqrt((squares / seconds.getCount() - mean * mean) / seconds.getCount());
        System.out.printf(
                Locale.ROOT,
                "N = %d: about %.3g core-hours (standard error %.0f%%), from %,d of %,d units; the longest took %.2f s%n",
                size,
                mean * plan.units() / 3600,
                100 * error / mean,
                seconds.getCount(),
                plan.units(),
                seconds.getMax());
    }
}
