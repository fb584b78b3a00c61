package dev.boardwalk.domain.search;

/** Tells a search when to give up. Searches ask every few thousand steps, so an answer may read a clock. */
@FunctionalInterface
public interface Budget {
    Budget UNLIMITED = () -> false;

    boolean isSpent();
}
