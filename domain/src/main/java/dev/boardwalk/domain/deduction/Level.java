package dev.boardwalk.domain.deduction;

import java.util.List;

/**
 * How much reasoning a puzzle needs. Each kind of puzzle says which {@link Rule}s its levels allow. A puzzle needs a
 * rule of its own level at least once.
 */
public enum Level {
    EASY,
    MEDIUM,
    HARD,
    EXPERT;

    /** The level below this one, which must not be the easiest. */
    public Level easier() {
        return List.of(values()).get(List.of(values()).indexOf(this) - 1);
    }
}
