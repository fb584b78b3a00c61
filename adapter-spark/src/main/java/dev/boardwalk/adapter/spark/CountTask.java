package dev.boardwalk.adapter.spark;

import static java.util.Objects.requireNonNull;

import dev.boardwalk.application.model.count.Tally;
import dev.boardwalk.application.port.out.KernelSource;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.queens.QueensProblem;
import dev.boardwalk.domain.queens.count.CountJob;
import dev.boardwalk.domain.queens.count.CountPlan;
import dev.boardwalk.domain.queens.count.Kernel;
import dev.boardwalk.domain.search.Budget;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.spark.TaskContext;
import org.apache.spark.TaskKilledException;
import org.jspecify.annotations.Nullable;
import scala.runtime.AbstractFunction1;

/**
 * Counts the N-Queens solutions in one range of units, on a Spark executor. A <em>unit</em> is a numbered piece of the
 * count, and an executor is a process of the cluster that runs tasks. {@link SparkCountEngine} submits the task. Spark
 * serializes it for the executor, so it holds the problem as plain numbers, from which the executor builds its own
 * plan of the count.
 */
final class CountTask extends AbstractFunction1<scala.collection.Iterator<long[]>, CountTask.Result>
        implements Serializable {
    private static final long serialVersionUID = 1;

    /** Keeps the plan's tables and counters between an executor's tasks. It holds those of the latest job only. */
    private static final AtomicReference<@Nullable CachedPlan> CACHED_PLAN = new AtomicReference<>();

    private final int size;
    private final int[] given;
    private final int[] blocked;
    private final boolean distinct;
    private final KernelSource kernels;

    /**
     * What a task sends back: the sum of its units, the time that they took, and the name of the {@link Kernel} that
     * counted them. It is not a record, because Spark's Kryo serializer cannot make one.
     */
    static final class Result implements Serializable {
        private static final long serialVersionUID = 1;

        final long sum;
        final long nanos;
        final String kernel;
        private final long from;
        private final long to;

        Result(long from, long to, long sum, long nanos, String kernel) {
            this.from = from;
            this.to = to;
            this.sum = sum;
            this.nanos = nanos;
            this.kernel = kernel;
        }

        Tally.Range units() {
            return new Tally.Range(from, to);
        }
    }

    private record CachedPlan(CountJob job, Kernel kernel, CountPlan plan, Queue<CountPlan.UnitCounter> idleCounters) {}

    CountTask(CountJob job, KernelSource kernels) {
        this.kernels = kernels;
        QueensProblem problem = job.problem();
        size = problem.size();
        given = problem.given().stream().mapToInt(problem.dimensions()::indexOf).toArray();
        blocked = problem.blocked().stream()
                .mapToInt(problem.dimensions()::indexOf)
                .toArray();
        distinct = job.distinct();
    }

    @Override
    public Result apply(scala.collection.Iterator<long[]> partition) {
        long[] range = partition.next();
        CountJob job = new CountJob(new QueensProblem(size, squares(given), squares(blocked)), distinct);
        CachedPlan cached = cachedPlanFor(job, kernels.kernelFor(job));
        CountPlan.UnitCounter counter = Objects.requireNonNullElseGet(
                cached.idleCounters().poll(), () -> cached.plan().newCounter(cached.kernel()));
        Budget untilKilled = TaskContext.get()::isInterrupted;
        // The time to load a kernel is left out, because it would make the driver cut the next tasks too small.
        long start = System.nanoTime();
        long sum = 0;
        for (long unit = range[0]; unit < range[1]; unit++) {
            OptionalLong unitResult = untilKilled.isSpent() ? OptionalLong.empty() : counter.count(unit, untilKilled);
            sum = Math.addExact(sum, unitResult.orElseThrow(TaskKilledException::new));
        }
        // Only a counter that finished its range is reused. One that failed midway never gets here.
        cached.idleCounters().add(counter);
        return new Result(
                range[0],
                range[1],
                sum,
                System.nanoTime() - start,
                cached.kernel().toString());
    }

    private static CachedPlan cachedPlanFor(CountJob job, Kernel kernel) {
        return requireNonNull(CACHED_PLAN.updateAndGet(old -> old != null
                        && old.job().equals(job)
                        && old.kernel().equals(kernel)
                ? old
                : new CachedPlan(
                        job, kernel, job.plan(Runtime.getRuntime().maxMemory() / 4), new ConcurrentLinkedQueue<>())));
    }

    private List<Square> squares(int[] indexes) {
        return Arrays.stream(indexes)
                .mapToObj(Dimensions.square(size)::squareAt)
                .toList();
    }
}
