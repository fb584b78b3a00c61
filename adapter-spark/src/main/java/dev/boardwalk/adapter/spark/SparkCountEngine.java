package dev.boardwalk.adapter.spark;

import jakarta.inject.Singleton;
import dev.boardwalk.application.model.count.CountResources;
import jakarta.inject.Inject;
import java.util.HashSet;
import java.util.Set;
import org.slf4j.ILoggerFactory;
import org.slf4j.Logger;
import dev.boardwalk.application.model.MachineException;
import dev.boardwalk.application.model.count.Tally;
import dev.boardwalk.application.port.out.CountEngine;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.queens.count.CountJob;
import dev.boardwalk.domain.search.Budget;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.jspecify.annotations.Nullable;
import scala.concurrent.ExecutionContext;
import scala.jdk.javaapi.CollectionConverters;
import scala.runtime.BoxedUnit;

/**
 * Runs an N-Queens count on a Spark cluster, with a range of the count's units in each task. It submits small jobs as
 * earlier tasks finish, so only about two tasks per core exist at a time, however large the count. Spark retries a task
 * that fails, and delivers one result for each task.
 */
@Singleton
public final class SparkCountEngine implements CountEngine, AutoCloseable {
    private static final long POLL_MILLIS = 100;
    private static final int TASKS_PER_CORE = 2;

    /** These let an executor on Java 25 load the vector kernel, and run it as fast as the local command does. */
    private static final String VECTOR_OPTIONS = "--add-exports=java.base/jdk.internal.module=ALL-UNNAMED"
            + " -Djdk.incubator.vector.VECTOR_ACCESS_OOB_CHECK=0";

    private static final String EXECUTOR_OPTIONS = "spark.executor.extraJavaOptions";

    private final ILoggerFactory logs;
    private @Nullable JavaSparkContext context;

    @Inject
    public SparkCountEngine(ILoggerFactory logs) {
        this.logs = logs;
    }

    /** A message from Spark's threads to the thread that runs the count. */
    private sealed interface Event {}

    private record Finished(CountTask.Result result) implements Event {}

    private record Failed(Throwable cause) implements Event {}

    @Override
    public void run(
            CountJob job, Tally done, CountResources resources, Results results, Budget budget, Runnable whileWaiting) {
        OptionalInt threads = resources.threads();
        Set<String> kernelsSeen = new HashSet<>();
        JavaSparkContext spark = context();
        UnitBatcher batcher = new UnitBatcher(done, job.plan(0).units());
        CountTask task = new CountTask(job, resources.scalarOnly());
        BlockingQueue<Event> events = new LinkedBlockingQueue<>();
        int running = 0;
        long lastPoll = System.nanoTime();
        try {
            while (batcher.hasNext() || running > 0) {
                // Executors come and go, so the number of cores is read each time.
                int cores = Math.min(spark.defaultParallelism(), threads.orElse(Integer.MAX_VALUE));
                int maxTasks = Math.min(TASKS_PER_CORE * cores, threads.orElse(Integer.MAX_VALUE));
                if (batcher.hasNext() && maxTasks - running > maxTasks / 8) {
                    running += submit(spark, task, nextRanges(batcher, maxTasks - running, cores), events);
                }
                Event event = events.poll(POLL_MILLIS, TimeUnit.MILLISECONDS);
                if (event instanceof Failed failed) {
                    throw failure(failed.cause());
                }
                if (event instanceof Finished finished) {
                    CountTask.Result result = finished.result();
                    results.add(new Tally.Range(result.from(), result.to()), result.sum());
                    batcher.measured(result.to() - result.from(), result.nanos());
                    running--;
                    if (kernelsSeen.add(result.kernel())) {
                        logs.getLogger(SparkCountEngine.class.getName()).debug("An executor is counting with the {} kernel", result.kernel());
                    }
                }
                if (System.nanoTime() - lastPoll >= TimeUnit.MILLISECONDS.toNanos(POLL_MILLIS)) {
                    lastPoll = System.nanoTime();
                    whileWaiting.run();
                    if (budget.isSpent()) {
                        return;
                    }
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } catch (IllegalStateException e) {
            // This is how Spark says that it has lost its master.
            throw spark.sc().isStopped() ? failure(e) : e;
        } finally {
            if (running > 0 && !spark.sc().isStopped()) {
                spark.cancelAllJobs();
            }
        }
    }

    private static List<long[]> nextRanges(UnitBatcher batcher, int maxTasks, int cores) {
        List<long[]> ranges = new ArrayList<>();
        while (ranges.size() < maxTasks && batcher.hasNext()) {
            Tally.Range range = batcher.next(cores);
            ranges.add(new long[] {range.from(), range.to()});
        }
        return ranges;
    }

    /**
     * Submits one task for each range, and returns how many there are. It uses Spark's Scala API, because the Java API
     * gives results only when a whole job ends, and a checkpoint needs each task's result as it arrives.
     */
    private static int submit(
            JavaSparkContext spark, CountTask task, List<long[]> ranges, BlockingQueue<Event> events) {
        List<Object> partitions = IntStream.range(0, ranges.size())
                .<Object>mapToObj(Integer::valueOf)
                .toList();
        spark.sc()
                .submitJob(
                        spark.parallelize(ranges, ranges.size()).rdd(),
                        task,
                        CollectionConverters.asScala(partitions).toList(),
                        (partition, result) -> {
                            events.add(new Finished(result));
                            return BoxedUnit.UNIT;
                        },
                        () -> BoxedUnit.UNIT)
                .onComplete(
                        outcome -> outcome.isFailure()
                                && events.add(new Failed(outcome.failed().get())),
                        ExecutionContext.global());
        return ranges.size();
    }

    /** Connects on first use, so that a mistyped command or a finished checkpoint needs no cluster. */
    private JavaSparkContext context() {
        if (context == null) {
            try {
                context = new JavaSparkContext(configuration());
            } catch (Exception e) {
                // Scala throws checked exceptions without declaring them.
                throw failure(e);
            }
        }
        return context;
    }

    private static SparkConf configuration() {
        SparkConf configuration = new SparkConf().setAppName("Boardwalk").setIfMissing("spark.log.level", "WARN");
        // Java's default garbage collector slows the counter's loops. The user's own Java options may name another
        // collector, and two would be an error.
        String collector = configuration.contains("spark.executor.defaultJavaOptions") ? "" : "-XX:+UseParallelGC";
        return configuration.set(EXECUTOR_OPTIONS, VECTOR_OPTIONS + " " + configuration.get(EXECUTOR_OPTIONS, collector));
    }

    private static MachineException failure(Throwable cause) {
        return new MachineException(
                Message.of(
                        "count.cluster-failed",
                        String.valueOf(cause.getMessage()).lines().findFirst().orElse("")),
                cause);
    }

    @Override
    public void close() {
        if (context != null) {
            context.close();
        }
    }
}
