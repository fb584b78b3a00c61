package dev.boardwalk.domain.queens.solve;

import dev.boardwalk.domain.search.Budget;

/**
 * The squares still open to a search. With M free rows, lines 0 to M - 1 are the rows and M to 2M - 1 the
 * columns. A place on a line is the number of the line that crosses it there, from 0.
 */
interface Candidates {
    static Candidates of(RemainingBoard remaining) {
        return remaining.size() <= Long.SIZE ? new MaskCandidates(remaining) : new CountedCandidates(remaining);
    }

    /** Does what is too slow for a constructor, and returns whether the budget sufficed. */
    default boolean prepare(Budget budget) {
        return true;
    }

    /** The line without a queen for which the number of candidates, times its {@code ease}, is least. */
    int tightestLine(float[] inverseWeights);

    /** The line's first candidate at or after a place, or M if there is none. */
    int nextCandidate(int line, int position);

    void put(int row, int col);

    /** Lifts the queen that was put last. */
    void lift(int row, int col);
}
