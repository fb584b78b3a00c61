package dev.boardwalk.application.port.out;

/** A clock that only runs forward, for time limits and estimates. */
@FunctionalInterface
public interface Ticker {
    long nanos();
}
