package dev.boardwalk.application;

import dev.boardwalk.application.port.out.Ticker;
import dev.boardwalk.domain.search.Budget;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.Optional;

/** Makes budgets out of time limits. */
public final class Deadlines {
    private final Ticker ticker;

    @Inject
    public Deadlines(Ticker ticker) {
        this.ticker = ticker;
    }

    /** A budget that is spent after the time limit, or as soon as the thread that asks has been interrupted. */
    public Budget after(Optional<Duration> limit) {
        long start = ticker.nanos();
        long allowed = limit.isPresent() ? limit.get().toNanos() : Long.MAX_VALUE;
        return () -> Thread.currentThread().isInterrupted() || ticker.nanos() - start >= allowed;
    }
}
