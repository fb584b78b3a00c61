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

/** Runs the screens' work off the UI thread, and brings the results back to it. */
@Singleton
public final class BackgroundJobs implements AutoCloseable {
    private static final int SECONDS_TO_FINISH_STORING = 6;

    private final BlockingQueue<Runnable> results = new LinkedBlockingQueue<>();
    private final ExecutorService threads = Executors.newCachedThreadPool(BackgroundJobs::daemon);
    private final ExecutorService keeper = Executors.newSingleThreadExecutor(BackgroundJobs::daemon);

    /** A live thread would keep the process, and so the raw terminal, after the UI has gone. */
    private static Thread daemon(Runnable work) {
        Thread thread = new Thread(work, "ui-worker");
        thread.setDaemon(true);
        return thread;
    }

    void save(Runnable storing) {
        keeper.execute(storing);
    }

    <T> ScreenHost.Job start(Supplier<T> work, Consumer<T> then) {
        AtomicBoolean cancelled = new AtomicBoolean();
        Future<?> running = threads.submit(() -> {
            try {
                T result = work.get();
                results.add(() -> {
                    if (!cancelled.get()) {
                        then.accept(result);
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

    /** Waits up to {@code patience} for a result, hands it over, and returns whether there was one. */
    boolean deliver(Duration patience) throws InterruptedException {
        Runnable result = results.poll(patience.toMillis(), TimeUnit.MILLISECONDS);
        if (result != null) {
            result.run();
        }
        return result != null;
    }

    @Override
    public void close() throws InterruptedException {
        threads.shutdownNow();
        keeper.shutdown();
        keeper.awaitTermination(SECONDS_TO_FINISH_STORING, TimeUnit.SECONDS);
    }
}
