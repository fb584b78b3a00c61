package dev.boardwalk.adapter.spark;

import dev.boardwalk.domain.search.Budget;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Collectors;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.jspecify.annotations.Nullable;

/**
 * Holds the connection of {@link SparkCountEngine} to a Spark cluster, and sets the Java options of the cluster's
 * worker processes, the <em>executors</em>. It connects on first use, so a command that has nothing to count needs no
 * cluster.
 */
final class SparkConnection implements AutoCloseable {
    private static final long POLL_MILLIS = 100;
    private static final String EXECUTOR_OPTIONS = "spark.executor.extraJavaOptions";

    /** An executor is not started with {@code -jar}, so it lacks the export by which a count loads the Vector API. */
    private static final String EXPORT = "--add-exports=java.base/jdk.internal.module=ALL-UNNAMED";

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

    private static SparkConf configuration() throws IOException {
        SparkConf configuration = new SparkConf().setAppName("Boardwalk").setIfMissing("spark.log.level", "WARN");
        // Without this setting, Spark's default parallelism is the cluster's number of cores, which the engine needs.
        configuration.remove("spark.default.parallelism");
        // Java's default garbage collector slows the counter's loops. The user's own Java options may name another
        // collector, and two would be an error.
        String collector = configuration.contains("spark.executor.defaultJavaOptions") ? "" : "-XX:+UseParallelGC";
        return configuration.set(
                EXECUTOR_OPTIONS,
                String.join(" ", EXPORT, launcherOptions(), configuration.get(EXECUTOR_OPTIONS, collector)));
    }

    /** Executors cannot read a file of the driver's, so they get its lines as options. */
    private static String launcherOptions() throws IOException {
        try (InputStream file = Objects.requireNonNull(SparkConnection.class.getResourceAsStream("/jvm.options"))) {
            return new String(file.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .filter(line -> line.startsWith("-"))
                    .collect(Collectors.joining(" "));
        }
    }

    @Override
    public void close() {
        if (context != null) {
            context.close();
        }
    }
}
