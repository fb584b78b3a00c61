package dev.boardwalk.application.count;

import dev.boardwalk.domain.knight.count.TourCount;
import dev.boardwalk.domain.search.Budget;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.Supplier;

/**
 * Runs the passes of a {@link TourCount} on this machine's cores. The count goes over the board square by square, and a
 * <em>pass</em> is one step of that. Passes run in order, but each is split into <em>parts</em> that can run at the same
 * time.
 *
 * @param whileWaiting run on the calling thread after each pass, and several times a second during a long one
 */
record TourPassScheduler(Executor executor, int threads, Budget budget, Runnable whileWaiting)
        implements TourCount.WorkScheduler {
    @Override
    public boolean runParts(int parts, Supplier<IntConsumer> workers) {
        if (budget.isSpent()) {
            return false;
        }
        if (parts == 1) {
            workers.get().accept(0);
        } else if (!ParallelRunner.run(
                executor, Math.min(threads, parts), budget, whileWaiting, work(parts, workers))) {
            return false;
        }
        whileWaiting.run();
        return true;
    }

    private static Consumer<Budget> work(int parts, Supplier<IntConsumer> workers) {
        AtomicInteger next = new AtomicInteger();
        return stopped -> {
            IntConsumer worker = workers.get();
            for (int part = next.getAndIncrement(); part < parts && !stopped.isSpent(); part = next.getAndIncrement()) {
                worker.accept(part);
            }
        };
    }
}
