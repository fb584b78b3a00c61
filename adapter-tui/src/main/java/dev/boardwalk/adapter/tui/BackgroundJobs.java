package dev.boardwalk.adapter.tui;

import dev.boardwalk.adapter.tui.screen.ScreenHost;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Runs the screens' slow work on other threads, so that the UI stays responsive, and queues the results for the UI
 * thread. Saves have one thread of their own, so that they happen in order.
 */
@Singleton
public final class BackgroundJobs implements AutoCloseable {
    private static final int SAVE_TIMEOUT_SECONDS = 6;

    private final BlockingQueue<Runnable> results = new LinkedBlockingQueue<>();
    private final ExecutorService workerThreads = Executors.newCachedThreadPool(BackgroundJobs::newDaemonThread);
    private final ExecutorService saveThread = Executors.newSingleThreadExecutor(BackgroundJobs::newDaemonThread);

    /** Any other kind of thread would keep the process alive, and the terminal in raw mode, after the UI has ended. */
    private static Thread newDaemonThread(Runnable work) {
        Thread thread = new Thread(work, "ui-worker");
        thread.setDaemon(true);
        return thread;
    }

    void save(Runnable saveAction) {
        saveThread.execute(saveAction);
    }

    <T> ScreenHost.Job start(Supplier<T> work, Consumer<T> onResult) {
        AtomicBoolean cancelled = new AtomicBoolean();
        Future<?> running = workerThreads.submit(() -> {
            try {
                T result = work.get();
                results.add(() -> {
                    if (!cancelled.get()) {
                        onResult.accept(result);
                    }
                });
            } catch (RuntimeException | Error failure) {
                results.add(() -> {
                    if (!cancelled.get()) {
                        throw failure;
                    }
                });
            }
        });
        return () -> {
            cancelled.set(true);
            running.cancel(true);
        };
    }

    /** Waits up to {@code timeout} for a job's result, runs its callback, and returns whether there was one. */
    boolean deliver(Duration timeout) throws InterruptedException {
        Runnable result = results.poll(timeout.toMillis(), TimeUnit.MILLISECONDS);
        if (result != null) {
            result.run();
        }
        return result != null;
    }

    @Override
    public void close() throws InterruptedException {
        workerThreads.shutdownNow();
        saveThread.shutdown();
        saveThread.awaitTermination(SAVE_TIMEOUT_SECONDS, TimeUnit.SECONDS);
    }
}
