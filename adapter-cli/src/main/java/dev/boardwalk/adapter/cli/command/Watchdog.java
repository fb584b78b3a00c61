package dev.boardwalk.adapter.cli.command;

import dev.boardwalk.adapter.cli.io.ExitCode;
import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;

/**
 * Ends a command that overruns its time limit. Searches watch the limit themselves and stop in good order. But Java
 * cannot limit a read from a silent pipe or a write to a full one, so the command runs on a thread of its own, which is
 * left behind if it does not end.
 */
final class Watchdog {
    /** A search gets this long after the limit to save its checkpoint and report. */
    private static final Duration TIME_TO_STOP = Duration.ofSeconds(1);

    /** An interrupted game gets this long to restore the terminal. */
    private static final Duration TIME_TO_CLEAN_UP = Duration.ofMillis(500);

    /** Whoever sets this first decides whether the command finishes or is ended. */
    private final AtomicBoolean isDecided = new AtomicBoolean();

    /** Returns the command's exit code. If the command has to be ended, {@code report} tells the user so. */
    ExitCode run(Supplier<ExitCode> command, Duration limit, Runnable report) {
        FutureTask<ExitCode> task = new FutureTask<>(command::get);
        Thread thread = start(task);
        try {
            thread.join(limit.plus(TIME_TO_STOP).toMillis());
            if (task.isDone() || !isDecided.compareAndSet(false, true)) {
                return task.get();
            }
            thread.interrupt();
            thread.join(TIME_TO_CLEAN_UP.toMillis());
            // The message may go into the same full pipe that holds the command up.
            start(report).join(TIME_TO_CLEAN_UP.toMillis());
            return ExitCode.GAVE_UP;
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException unchecked ? unchecked : new IllegalStateException(e);
        } catch (InterruptedException e) {
            thread.interrupt();
            Thread.currentThread().interrupt();
            return ExitCode.INTERRUPTED;
        }
    }

    private static Thread start(Runnable work) {
        Thread thread = new Thread(work, "command");
        thread.setDaemon(true);
        thread.start();
        return thread;
    }

    /** Lets the command finish, however long that takes. Returns false if it is too late, because it has been ended. */
    boolean disarm() {
        return isDecided.compareAndSet(false, true);
    }
}
