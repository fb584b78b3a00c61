package dev.boardwalk.domain.deduction;

/**
 * How much reasoning a puzzle needs. Each kind of puzzle says which {@link Rule}s its levels allow. A puzzle needs a
 * rule of its own level at least once.
 */
public enum Level {
    EASY,
    MEDIUM,
    HARD,
    EXPERT
}
