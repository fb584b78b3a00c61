package dev.boardwalk.domain.knight.search;

import dev.boardwalk.domain.board.Board;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.knight.TourProblem;
import dev.boardwalk.domain.search.Budget;
import dev.boardwalk.domain.search.Outcome;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Tells a stalled {@link TourLister} how much of its path to take back. A path is <em>hopeless</em> if no tour begins
 * with it. Backtracking can take exponential time to notice that, but {@link TourSearch} usually proves it at once, and
 * on a narrow board its sweep always does. Only hopeless paths are left out, so the list and its order stay the same.
 */
final class TourLookahead {
    private final Board board;
    private final Budget budget;
    private final List<Square> path;
    private final List<Square> ends;
    private final long effort;

    /**
     * Prepares to look ahead from the beginnings of one path.
     *
     * @param ends the squares on which a tour may end, or none if it may end anywhere
     * @param effort how many times a search may ask the budget, for each square that it has to visit
     */
    TourLookahead(Board board, List<Square> path, List<Square> ends, long effort, Budget budget) {
        this.board = board;
        this.path = path;
        this.ends = ends;
        this.effort = effort;
        this.budget = budget;
    }

    /**
     * Returns how many squares of the path to keep, which is at least {@code keptAnyway}. One more would be hopeless. It
     * tries to take back 1, 2, 4 and more squares, since small remainders are decided fastest, and then bisects.
     */
    int squaresToKeep(int keptAnyway) {
        int kept = keptAnyway;
        int hopeless = path.size() + 1;
        for (int back = 1; hopeless - kept > 1; back *= 2) {
            int length = Math.max(hopeless - back, (kept + hopeless) / 2);
            if (isHopeless(length)) {
                hopeless = length;
            } else {
                kept = length;
            }
        }
        return kept;
    }

    /** A search that gives up proves nothing, and the path then counts as not hopeless. */
    private boolean isHopeless(int length) {
        TourProblem rest = TourProblem.anyTour(board).from(path.get(length - 1)).without(path.subList(0, length - 1));
        if (ends.isEmpty()) {
            return isImpossible(rest);
        }
        return ends.stream().allMatch(end -> path.subList(0, length).contains(end) || isImpossible(rest.to(end)));
    }

    private boolean isImpossible(TourProblem rest) {
        Budget asks = Budget.ofAsks(effort * rest.squaresToVisit());
        Budget limited = () -> asks.isSpent() || budget.isSpent();
        return TourSearch.find(rest, new SplittableRandom(0), limited) instanceof Outcome.Impossible;
    }
}
