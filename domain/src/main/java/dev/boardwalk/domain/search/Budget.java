package dev.boardwalk.domain.search;

/**
 * Tells a search when to give up. Asking does not use the budget up. Searches ask only every few thousand steps, so an
 * implementation can afford to read a clock.
 */
@FunctionalInterface
public interface Budget {
    Budget UNLIMITED = () -> false;

    boolean isSpent();
}
