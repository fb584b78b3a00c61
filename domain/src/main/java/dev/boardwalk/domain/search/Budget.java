package dev.boardwalk.domain.search;

/**
 * Tells a search when to give up, for example because its time is over. Searches with quick steps ask only every few
 * thousand steps, so an implementation can afford to read a clock.
 */
@FunctionalInterface
public interface Budget {
    Budget UNLIMITED = () -> false;

    boolean isSpent();
}
