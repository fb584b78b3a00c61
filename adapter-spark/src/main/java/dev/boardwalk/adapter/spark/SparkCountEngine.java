package dev.boardwalk.adapter.spark;

import static java.util.Objects.requireNonNull;

import dev.boardwalk.application.model.MachineException;
import dev.boardwalk.application.model.count.CountResources;
import dev.boardwalk.application.model.count.Tally;
import dev.boardwalk.application.port.out.CountEngine;
import dev.boardwalk.application.port.out.KernelSource;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.queens.count.CountJob;
import dev.boardwalk.domain.search.Budget;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.util.ShutdownHookManager;
import org.slf4j.ILoggerFactory;
import org.slf4j.Logger;
import scala.concurrent.ExecutionContext;
import scala.jdk.javaapi.CollectionConverters;
import scala.runtime.BoxedUnit;

/**
 * Runs an N-Queens count on a Spark cluster, with a range of the count's units in each task. A <em>unit</em> is a
 * numbered piece of the count that needs no other's result. The engine submits small jobs as earlier tasks finish, so
 * only about two tasks per core exist at a time, however large the count. Spark retries a task that fails, and delivers
 * one result for each task.
 */
@Singleton
public final class SparkCountEngine implements CountEngine, AutoCloseable {
    private static final long POLL_MILLIS = 100;
    private static final int TASKS_PER_CORE = 2;

    private final KernelSource kernels;
    private final ILoggerFactory logs;
    private final SparkConnection connection = new SparkConnection();

    @Inject
    public SparkCountEngine(KernelSource kernels, ILoggerFactory logs) {
        this.kernels = kernels;
        this.logs = logs;
    }

    /** A message from Spark's threads to the thread that runs the count. */
    private sealed interface Event {}

    private record Finished(CountTask.Result result) implements Event {}

    private record Failed(Throwable cause) implements Event {}

    @Override
    public void run(
            CountJob job, Tally done, CountResources resources, Results results, Budget budget, Runnable whileWaiting) {
        try {
            Optional<JavaSparkContext> spark = connection.open(budget);
            if (spark.isPresent()) {
                runOn(spark.get(), job, done, resources, results, budget, whileWaiting);
            }
        } catch (ExecutionException e) {
            throw failure(requireNonNull(e.getCause()));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void runOn(
            JavaSparkContext spark,
            CountJob job,
            Tally done,
            CountResources resources,
            Results results,
            Budget budget,
            Runnable whileWaiting)
            throws InterruptedException {
        OptionalInt threads = resources.threads();
        Set<String> kernelsSeen = new HashSet<>();

        UnitBatcher batcher = new UnitBatcher(done, job.plan(0).units());
        CountTask task = new CountTask(job, CountEngine.allowed(kernels, resources));
        BlockingQueue<Event> events = new LinkedBlockingQueue<>();
        int running = 0;
        int lastCores = 0;
        Logger log = logs.getLogger(SparkCountEngine.class.getName());
        long lastPoll = System.nanoTime();
        try {
            while (batcher.hasNext() || running > 0) {
                // Executors come and go, so the number of cores is read each time.
                int cores = Math.min(spark.defaultParallelism(), threads.orElse(Integer.MAX_VALUE));
                if (cores != lastCores) {
                    log.debug("Counting on {} cores", cores);
                    lastCores = cores;
                }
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
                    results.add(result.units(), result.sum);
                    batcher.measured(result.units().to() - result.units().from(), result.nanos);
                    running--;
                    if (kernelsSeen.add(result.kernel)) {
                        log.debug("An executor is counting with the {} kernel", result.kernel);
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

    /** On a signal such as SIGTERM, Spark stops its jobs. That is no failure, so this waits for the process to end. */
    private static MachineException failure(Throwable cause) {
        while (ShutdownHookManager.inShutdown()) {
            LockSupport.park();
        }
        return new MachineException(
                Message.of(
                        "count.cluster-failed",
                        String.valueOf(cause.getMessage()).lines().findFirst().orElse("")),
                cause);
    }

    @Override
    public void close() {
        connection.close();
    }
}
