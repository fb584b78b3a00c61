package dev.boardwalk.domain.knight.count;

import java.util.List;

/**
 * Describes a square at the moment when the sweep of {@link TourCount} or {@link TourSweep} chooses its knight's moves.
 * The <em>frontier</em> is the unvisited squares that are a knight's move from a visited one, and each of them has a
 * numbered <em>slot</em>. The description uses slots instead of rows and columns, so squares with equal descriptions
 * can share one {@link SweepStep}.
 *
 * @param own the square itself
 * @param later the unvisited squares that are a knight's move from it
 */
record SweptSquare(FrontierSquare own, List<FrontierSquare> later, Ending ending) {
    /**
     * A square's slot, and the most moves that earlier squares can have given it. If that number is 0 for the swept
     * square itself, the square was never in the frontier, and its slot means nothing.
     */
    record FrontierSquare(int slot, int mostMoves) {}

    /** Whether an end of the tour can fall on the square. */
    enum Ending {
        NEVER,
        MAY,
        MUST
    }
}
