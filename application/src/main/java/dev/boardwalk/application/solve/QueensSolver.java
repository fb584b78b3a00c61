package dev.boardwalk.application.solve;

import dev.boardwalk.application.Deadlines;
import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.model.Machine;
import dev.boardwalk.application.port.in.SolveQueens;
import dev.boardwalk.application.port.out.Ticker;
import dev.boardwalk.domain.queens.Backtracking;
import dev.boardwalk.domain.queens.NoSolution;
import dev.boardwalk.domain.queens.Placement;
import dev.boardwalk.domain.queens.QueensProblem;
import dev.boardwalk.domain.queens.count.SkippingListing;
import dev.boardwalk.domain.queens.solve.BoardCompletion;
import dev.boardwalk.domain.search.Budget;
import dev.boardwalk.domain.search.Outcome;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.SplittableRandom;
import org.slf4j.ILoggerFactory;
import org.slf4j.Logger;

/** Finds and lists solutions of N-Queens. It checks the size, chooses the solver and sets the time limit. */
public final class QueensSolver implements SolveQueens {
    /** Up to this N, the textbook's backtracking lists every solution in milliseconds, so no faster search is used. */
    private static final int LARGEST_FOR_TEXTBOOK_SEARCH = 10;

    private static final long BYTES_PER_RANDOM_QUEEN = 5;

    private final Ticker ticker;
    private final Deadlines deadlines;
    private final Machine machine;
    private final Logger log;

    @Inject
    public QueensSolver(Ticker ticker, Deadlines deadlines, Machine machine, ILoggerFactory logs) {
        this.machine = machine;
        this.ticker = ticker;
        this.deadlines = deadlines;
        this.log = logs.getLogger(QueensSolver.class.getName());
    }

    @Override
    public Outcome<Placement, NoSolution> solve(QueensProblem problem, OptionalLong seed, Optional<Duration> timeout) {
        (problem.isEmpty() ? Limit.QUEENS_SOLVE : Limit.CONSTRAINED_SOLVE).check(problem.size());
        log.debug(
                "Solving N = {} with {} given and {} blocked",
                problem.size(),
                problem.given().size(),
                problem.blocked().size());
        // An empty board always has an answer in linear time, so it gets no limit that the user did not ask for.
        Budget budget = problem.isEmpty() ? deadlines.after(timeout) : deadlines.forSearch(timeout);
        machine.requireHeap(seed.isPresent() ? BYTES_PER_RANDOM_QUEEN * problem.size() : 0);
        return seed.isPresent()
                ? BoardCompletion.random(problem, new SplittableRandom(seed.getAsLong()), budget)
                : BoardCompletion.any(problem, budget);
    }

    @Override
    public ListResult list(ListRequest request, Listener listener) {
        QueensProblem problem = request.problem();
        Limit.QUEENS_LIST.check(problem.size());
        Budget budget = deadlines.after(request.timeout());
        Listing listing = new Listing(request, listener, ticker);
        if (problem.size() > LARGEST_FOR_TEXTBOOK_SEARCH) {
            return listing.result(SkippingListing.search(problem, budget, listing, machine.heapBytes() / 4));
        }
        Backtracking search = new Backtracking(problem, budget);
        boolean ranToItsEnd = search.search(listing);
        log.debug("Tried {} squares and placed {} queens", search.squaresTried(), search.queensPlaced());
        return listing.result(ranToItsEnd);
    }
}
