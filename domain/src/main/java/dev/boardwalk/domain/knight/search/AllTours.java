package dev.boardwalk.domain.knight.search;

import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.knight.NoTour;
import dev.boardwalk.domain.knight.Tour;
import dev.boardwalk.domain.knight.TourProblem;
import dev.boardwalk.domain.search.Budget;
import dev.boardwalk.domain.search.Outcome;
import java.util.Iterator;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Lists every tour of a problem without a fixed end, start by start in reading order. Each closed tour comes once: from
 * the problem's start if it has one, and otherwise from the first square.
 */
public final class AllTours {
    private AllTours() {}

    /**
     * Hands each tour to {@code wantsMore}, until that returns false or there are no more. Returns false if the budget
     * ran out first.
     */
    public static boolean list(TourProblem problem, Budget budget, Predicate<Tour> wantsMore) {
        for (Iterator<Square> starts = starts(problem).iterator(); starts.hasNext(); ) {
            Square start = starts.next();
            if (budget.isSpent()) {
                return false;
            }
            if (hasNoTour(problem.from(start), budget)) {
                continue;
            }
            TourLister lister = new TourLister(problem.board(), start, problem.closed());
            Outcome<Tour, NoTour> outcome = lister.next(budget);
            for (; outcome instanceof Outcome.Found<Tour, NoTour> found; outcome = lister.next(budget)) {
                if (!wantsMore.test(found.value())) {
                    return true;
                }
            }
            if (outcome instanceof Outcome.GaveUp) {
                return false;
            }
        }
        return true;
    }

    /** Backtracking can take for ever to find that a start has no tour, so the faster methods are asked first. */
    private static boolean hasNoTour(TourProblem problem, Budget budget) {
        return problem.needsNoSearch()
                ? NoTourProofs.obstacle(problem).isPresent()
                : TourSearch.find(problem, new SplittableRandom(0), budget) instanceof Outcome.Impossible;
    }

    private static Stream<Square> starts(TourProblem problem) {
        Stream<Square> squares = problem.start().isPresent()
                ? problem.start().stream()
                : IntStream.range(0, (int) problem.dimensions().area()).mapToObj(problem.dimensions()::squareAt);
        return squares.filter(problem.board()::contains).limit(problem.closed() ? 1 : Long.MAX_VALUE);
    }
}
