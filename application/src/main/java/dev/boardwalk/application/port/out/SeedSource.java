package dev.boardwalk.application.port.out;

/** Supplies a seed for random choices when the user gives none. */
@FunctionalInterface
public interface SeedSource {
    long nextSeed();
}
