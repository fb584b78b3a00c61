package dev.boardwalk.adapter.spark;

import dev.boardwalk.domain.search.Budget;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.jspecify.annotations.Nullable;

/** Connects to the cluster on first use, so that a mistyped command or a finished checkpoint needs none. */
final class SparkConnection implements AutoCloseable {
    private static final long POLL_MILLIS = 100;
    private static final String EXECUTOR_OPTIONS = "spark.executor.extraJavaOptions";

    private static final String KERNEL = "dev.boardwalk.domain.queens.count.Vector*::*";

    /** These let an executor on Java 25 load the vector kernel, and compile it early, as the launcher does. */
    private static final String VECTOR_OPTIONS = String.join(
            " ",
            "--add-exports=java.base/jdk.internal.module=ALL-UNNAMED",
            "-Djdk.incubator.vector.VECTOR_ACCESS_OOB_CHECK=0",
            "-XX:CompileCommand=quiet",
            "-XX:CompileCommand=CompileThresholdScaling," + KERNEL + ",0.02",
            "-XX:CompileCommand=BackgroundCompilation," + KERNEL + ",false");

    private @Nullable JavaSparkContext context;

    /** Returns nothing if the budget runs out first. Spark itself would wait a minute for a silent master. */
    Optional<JavaSparkContext> open(Budget budget) throws ExecutionException, InterruptedException {
        if (context == null) {
            FutureTask<JavaSparkContext> connecting = new FutureTask<>(() -> new JavaSparkContext(configuration()));
            Thread thread = new Thread(connecting, "spark-connection");
            thread.setDaemon(true);
            thread.start();
            while (context == null && !budget.isSpent()) {
                try {
                    context = connecting.get(POLL_MILLIS, TimeUnit.MILLISECONDS);
                } catch (TimeoutException stillConnecting) {
                    // The loop asks the budget again.
                }
            }
        }
        return Optional.ofNullable(context);
    }

    private static SparkConf configuration() {
        SparkConf configuration = new SparkConf().setAppName("Boardwalk").setIfMissing("spark.log.level", "WARN");
        // Without this setting, Spark's default parallelism is the cluster's number of cores, which the engine needs.
        configuration.remove("spark.default.parallelism");
        // Java's default garbage collector slows the counter's loops. The user's own Java options may name another
        // collector, and two would be an error.
        String collector = configuration.contains("spark.executor.defaultJavaOptions") ? "" : "-XX:+UseParallelGC";
        return configuration.set(
                EXECUTOR_OPTIONS, VECTOR_OPTIONS + " " + configuration.get(EXECUTOR_OPTIONS, collector));
    }

    @Override
    public void close() {
        if (context != null) {
            context.close();
        }
    }
}
