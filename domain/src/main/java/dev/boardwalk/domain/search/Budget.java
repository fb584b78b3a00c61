package dev.boardwalk.domain.search;

import java.util.concurrent.atomic.AtomicLong;

/**
 * Tells a search when to give up, for example because its time is over. Searches with quick steps ask only every few
 * thousand steps, so an implementation can afford to read a clock.
 */
@FunctionalInterface
public interface Budget {
    Budget UNLIMITED = () -> false;

    /** A budget that is spent once it has been asked this many times, so that it does not depend on a clock. */
    static Budget ofAsks(long most) {
        AtomicLong asks = new AtomicLong();
        return () -> asks.incrementAndGet() > most;
    }

    boolean isSpent();
}
