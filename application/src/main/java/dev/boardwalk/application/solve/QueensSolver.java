package dev.boardwalk.application.solve;

import dev.boardwalk.application.Deadlines;
import dev.boardwalk.application.model.Deadline;
import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.model.Machine;
import dev.boardwalk.application.model.list.ListListener;
import dev.boardwalk.application.model.list.ListResult;
import dev.boardwalk.application.model.puzzle.Analysis;
import dev.boardwalk.application.model.trace.RunResult;
import dev.boardwalk.application.port.in.SolvePuzzles;
import dev.boardwalk.application.port.in.SolveQueens;
import dev.boardwalk.application.port.out.SeedSource;
import dev.boardwalk.application.port.out.Ticker;
import dev.boardwalk.application.trace.StrategyCatalog;
import dev.boardwalk.domain.queens.Backtracking;
import dev.boardwalk.domain.queens.NoSolution;
import dev.boardwalk.domain.queens.Placement;
import dev.boardwalk.domain.queens.QueensProblem;
import dev.boardwalk.domain.queens.count.SkippingListing;
import dev.boardwalk.domain.queens.solve.BoardCompletion;
import dev.boardwalk.domain.search.Budget;
import dev.boardwalk.domain.search.Outcome;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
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

    private final Provider<StrategyCatalog> strategies;
    private final Provider<SolvePuzzles> puzzles;
    private final SeedSource seeds;
    private final Ticker ticker;
    private final Deadlines deadlines;
    private final Machine machine;
    private final Logger log;

    /** The strategies and the reasoner are fetched only when they are asked for, so that a list starts sooner. */
    @Inject
    public QueensSolver(
            Provider<StrategyCatalog> strategies,
            Provider<SolvePuzzles> puzzles,
            SeedSource seeds,
            Ticker ticker,
            Deadlines deadlines,
            Machine machine,
            ILoggerFactory logs) {
        this.strategies = strategies;
        this.puzzles = puzzles;
        this.seeds = seeds;
        this.machine = machine;
        this.ticker = ticker;
        this.deadlines = deadlines;
        this.log = logs.getLogger(QueensSolver.class.getName());
    }

    @Override
    public Report solve(Request request) {
        if (request.strategy().isPresent()) {
            return byStrategy(request.strategy().get(), request);
        }
        Deadline deadline = deadlines.after(request.timeout());
        Outcome<Placement, NoSolution> outcome =
                byTheFastestSolver(request.problem(), request.seed(), request.timeout());
        if (!request.explain()) {
            return Report.of(outcome);
        }
        Optional<Analysis> analysis = puzzles.get().solve(request.problem(), /* explain= */ true, deadline.timeLeft());
        return new Report(
                analysis.isPresent() ? outcome : new Outcome.GaveUp<>(), OptionalLong.empty(), false, analysis);
    }

    private Report byStrategy(String name, Request request) {
        RunResult result = strategies
                .get()
                .forProblem(name, request.problem(), request.tuning())
                .run(
                        request.problem(),
                        request.tuning(),
                        new SplittableRandom(request.seed().orElseGet(seeds::nextSeed)),
                        /* all= */ false,
                        deadlines.forSearch(request.timeout()));
        Outcome<Placement, NoSolution> outcome = switch (result.ending()) {
            case SOLVED -> new Outcome.Found<>(result.solution().orElseThrow());
            case EXHAUSTED -> new Outcome.Impossible<>(new NoSolution.Exhausted());
            case GAVE_UP, OUT_OF_TIME -> new Outcome.GaveUp<>();
        };
        return new Report(
                outcome,
                OptionalLong.of(result.effort()),
                result.ending() == RunResult.Ending.GAVE_UP,
                Optional.empty());
    }

    private Outcome<Placement, NoSolution> byTheFastestSolver(
            QueensProblem problem, OptionalLong seed, Optional<Duration> timeout) {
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
    public ListResult<NoSolution> list(ListRequest request, ListListener<Solution> listener) {
        QueensProblem problem = request.problem();
        Limit.QUEENS_LIST.check(problem.size());
        ListProgress<Solution> progress =
                new ListProgress<>(request.range(), listener, deadlines.after(request.timeout()), ticker);
        QueensListing listing = new QueensListing(request, progress);
        if (problem.size() > LARGEST_FOR_TEXTBOOK_SEARCH) {
            return listing.result(SkippingListing.search(problem, progress, listing, machine.heapBytes() / 4));
        }
        Backtracking search = new Backtracking(problem, progress);
        boolean ranToItsEnd = search.search(listing);
        log.debug("Tried {} squares and placed {} queens", search.squaresTried(), search.queensPlaced());
        return listing.result(ranToItsEnd);
    }
}
