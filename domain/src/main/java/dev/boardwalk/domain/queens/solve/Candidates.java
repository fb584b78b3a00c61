package dev.boardwalk.domain.queens.solve;

import dev.boardwalk.domain.search.Budget;

/**
 * Tracks the <em>candidates</em>, which are the squares on which {@link LineBranchingSearch} can still put a queen, as
 * queens are put down and lifted. A row or a column is <em>free</em> if it has no given queen.
 *
 * <p>With M free rows, lines 0 to M - 1 are the free rows, and lines M to 2M - 1 are the free columns. A
 * <em>position</em> on a row is the number of a free column, and a position on a column is the number of a free row.
 * With M = 5, position 3 of line 7 is the square in free row 3 and free column 2.
 */
interface Candidates {
    static Candidates of(RemainingBoard remaining) {
        return remaining.freeRowCount() <= Long.SIZE ? new MaskCandidates(remaining) : new CountedCandidates(remaining);
    }

    /** Does the set-up that is too slow for a constructor. Returns false if the budget ran out first. */
    default boolean prepare(Budget budget) {
        return true;
    }

    /**
     * Chooses the line to branch on. Of the lines without a queen, it is the one whose number of candidates times its
     * inverse weight is least. A line's weight grows with the dead ends that it has caused. A line with fewer than two
     * candidates leaves no choice, and may come first whatever its weight.
     */
    int tightestLine(float[] inverseWeights);

    /** Returns the position of the line's first candidate at or after {@code position}, or M if there is none. */
    int nextCandidate(int line, int position);

    void put(int row, int col);

    /** Lifts the queen that was put last. */
    void lift(int row, int col);
}
