package dev.boardwalk.domain.search;

/**
 * Tells a search when to give up. Asking changes nothing. Searches ask only every few thousand steps, so the answer may
 * come from a clock.
 */
@FunctionalInterface
public interface Budget {
    Budget UNLIMITED = () -> false;

    boolean isSpent();
}
