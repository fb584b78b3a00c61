package dev.boardwalk.application.count;

import dev.boardwalk.domain.search.Budget;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Runs the same task on several threads, while the calling thread reports progress and checks the budget. */
final class ParallelRunner {
    private static final long POLL_MILLIS = 100;

    private ParallelRunner() {}

    /**
     * Returns whether all the workers finished. If the budget runs out first, it returns at once, and each worker stops
     * when it next asks the budget that it was given. A worker's failure stops the others and is thrown here.
     *
     * @param whileWaiting run on the calling thread ten times a second
     */
    static boolean run(Executor executor, int workers, Budget budget, Runnable whileWaiting, Consumer<Budget> work) {
        AtomicBoolean stopped = new AtomicBoolean();
        AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
        CountDownLatch running = new CountDownLatch(workers);
        try {
            for (int i = 0; i < workers; i++) {
                executor.execute(() -> {
                    try {
                        work.accept(stopped::get);
                    } catch (RuntimeException | Error e) {
                        failure.compareAndSet(null, e);
                        stopped.set(true);
                    } finally {
                        running.countDown();
                    }
                });
            }
            while (!running.await(POLL_MILLIS, TimeUnit.MILLISECONDS)) {
                whileWaiting.run();
                if (!stopped.get() && budget.isSpent()) {
                    return false;
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        } finally {
            stopped.set(true);
        }
        Throwable thrown = failure.get();
        if (thrown instanceof RuntimeException exception) {
            throw exception;
        }
        if (thrown instanceof Error error) {
            throw error;
        }
        return true;
    }
}
