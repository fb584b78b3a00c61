package dev.boardwalk.application.model;

import dev.boardwalk.domain.search.Budget;
import java.time.Duration;
import java.util.Optional;
import java.util.function.LongSupplier;

/** A time limit that has begun to run. As a {@link Budget}, it is also spent once the thread that asks is interrupted. */
public final class Deadline implements Budget {
    private final LongSupplier nanos;
    private final Optional<Duration> limit;
    private final long start;

    /** Starts the time now. Without a limit, it never runs out. */
    public Deadline(LongSupplier nanos, Optional<Duration> limit) {
        this.nanos = nanos;
        this.limit = limit;
        start = limit.isPresent() ? nanos.getAsLong() : 0;
    }

    public Optional<Duration> limit() {
        return limit;
    }

    /** What remains of the limit, to pass on to the next part of the work. */
    public Optional<Duration> timeLeft() {
        return limit.map(whole -> Duration.ofNanos(Math.max(0, nanosLeft(whole))));
    }

    @Override
    public boolean isSpent() {
        return Thread.currentThread().isInterrupted() || (limit.isPresent() && nanosLeft(limit.get()) <= 0);
    }

    private long nanosLeft(Duration whole) {
        return whole.toNanos() - (nanos.getAsLong() - start);
    }
}
