package dev.boardwalk.application.port.out;

/** Where seeds come from when the user gives none. */
@FunctionalInterface
public interface SeedSource {
    long nextSeed();
}
