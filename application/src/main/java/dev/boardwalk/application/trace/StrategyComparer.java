package dev.boardwalk.application.trace;

import dev.boardwalk.application.Deadlines;
import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.model.trace.ComparisonRow;
import dev.boardwalk.application.model.trace.RunResult;
import dev.boardwalk.application.model.trace.Spread;
import dev.boardwalk.application.model.trace.StartEffort;
import dev.boardwalk.application.model.trace.StrategyInfo;
import dev.boardwalk.application.model.trace.Tuning;
import dev.boardwalk.application.port.in.CompareStrategies;
import dev.boardwalk.application.port.out.SeedSource;
import dev.boardwalk.application.port.out.Ticker;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.knight.MoveOrder;
import dev.boardwalk.domain.knight.NoTour;
import dev.boardwalk.domain.knight.StackSearch;
import dev.boardwalk.domain.knight.Tour;
import dev.boardwalk.domain.knight.TourExistence;
import dev.boardwalk.domain.queens.QueensProblem;
import dev.boardwalk.domain.search.Budget;
import dev.boardwalk.domain.search.Outcome;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;

/**
 * Compares search algorithms by running them at full speed and measuring their effort.
 *
 * <p>For queens, a <em>row</em> of the result is one algorithm on one size of board, and has a time limit of its own.
 * Effort is the number of queens placed, moves tried or generations bred, averaged over the runs. For the knight,
 * backtracking is run from every square in each order of moves, and effort is the number of squares pushed on its
 * stack.
 */
public final class StrategyComparer implements CompareStrategies {
    private static final Duration TIME_FOR_A_ROW = Duration.ofSeconds(10);

    private static final Duration TIME_TO_WARM_UP = Duration.ofMillis(100);
    private static final int ROUNDS_TO_WARM_UP = 500;

    /** Effort does not grow steadily with N, so one size that runs out of time says little about the next. */
    private static final int TIMEOUTS_BEFORE_SKIPPING = 3;

    /** The spread is taken from the first so many runs, so that a billion runs fit in memory too. */
    private static final int RUNS_FOR_SPREAD = 10_000;

    private static final long NANOS_BEFORE_PROGRESS = 1_000_000_000;
    private static final long NANOS_BETWEEN_REPORTS = 200_000_000;

    private final StrategyCatalog strategies;
    private final SeedSource seeds;
    private final Deadlines deadlines;
    private final Ticker ticker;

    @Inject
    public StrategyComparer(StrategyCatalog strategies, SeedSource seeds, Deadlines deadlines, Ticker ticker) {
        this.strategies = strategies;
        this.seeds = seeds;
        this.deadlines = deadlines;
        this.ticker = ticker;
    }

    @Override
    public void compareQueens(QueensRequest request, Consumer<ComparisonRow> rows, Consumer<Message> progress) {
        QueensProblem largest = QueensProblem.empty(Collections.max(request.sizes()));
        List<Entrant> entrants = request.strategies().stream()
                .flatMap(name -> request.tunings().stream().map(tuning -> {
                    QueensStrategy strategy = strategies.forProblem(name, largest, tuning);
                    return new Entrant(strategy, tuning.onlyFor(strategy.info()));
                }))
                .distinct()
                .toList();
        entrants.stream().map(Entrant::strategy).distinct().forEach(strategy -> warmUp(strategy, request));
        long seed = request.seed().orElseGet(seeds::nextSeed);
        long total = (long) entrants.size() * request.sizes().size();
        Reporter reporter = new Reporter(progress);
        int[] timeoutsInSuccession = new int[entrants.size()];
        long done = 0;
        for (int size : request.sizes()) {
            for (int i = 0; i < entrants.size(); i++) {
                Entrant entrant = entrants.get(i);
                StrategyInfo info = entrant.strategy().info();
                Budget budget = reporter.watching(
                        deadlines.after(Optional.of(request.timeout().orElse(TIME_FOR_A_ROW))),
                        Message.of("compare.progress", ++done, total, size, info.title()));
                ComparisonRow row = timeoutsInSuccession[i] < TIMEOUTS_BEFORE_SKIPPING
                        ? measure(entrant, size, request, new SplittableRandom(seed), budget)
                        : new ComparisonRow(
                                size,
                                info,
                                entrant.tuning(),
                                ComparisonRow.Result.SKIPPED,
                                0,
                                0,
                                OptionalDouble.empty(),
                                OptionalDouble.empty(),
                                OptionalLong.empty(),
                                Duration.ZERO,
                                Optional.empty(),
                                Optional.empty());
                timeoutsInSuccession[i] = row.result() == ComparisonRow.Result.DONE ? 0 : timeoutsInSuccession[i] + 1;
                rows.accept(row);
            }
        }
    }

    /** Java loads and compiles code as it first runs it. Without these untimed runs, the first row would always seem the slowest. */
    private void warmUp(QueensStrategy strategy, QueensRequest request) {
        Budget budget = deadlines.after(Optional.of(TIME_TO_WARM_UP));
        for (int round = 0; round < ROUNDS_TO_WARM_UP && !budget.isSpent(); round++) {
            measure(new Entrant(strategy, Tuning.DEFAULTS), 8, request, new SplittableRandom(round), budget);
        }
    }

    /** An algorithm with one setting of its parameters. */
    private record Entrant(QueensStrategy strategy, Tuning tuning) {}

    /** Each row starts from the same seed, so that it does not depend on which other rows were asked for. */
    private ComparisonRow measure(
            Entrant entrant, int size, QueensRequest request, RandomGenerator random, Budget budget) {
        QueensStrategy strategy = entrant.strategy();
        boolean systematic = strategy.info().systematic();
        long runs = systematic ? 1 : request.runs();
        QueensProblem problem = QueensProblem.empty(size);
        LongSummaryStatistics solved = new LongSummaryStatistics();
        LongSummaryStatistics failed = new LongSummaryStatistics();
        OptionalLong solutions = OptionalLong.empty();
        List<Long> efforts = new ArrayList<>();
        List<Long> times = new ArrayList<>();
        long start = ticker.nanos();
        long runStart = start;
        for (long run = 0; run < runs && (run == 0 || !budget.isSpent()); run++) {
            RunResult result = strategy.run(problem, entrant.tuning(), random, request.all(), budget);
            if (result.ending() != RunResult.Ending.OUT_OF_TIME) {
                (result.ending() == RunResult.Ending.SOLVED ? solved : failed).accept(result.effort());
                solutions = systematic && request.all() ? OptionalLong.of(result.solutions()) : solutions;
                if (!systematic && run < RUNS_FOR_SPREAD) {
                    long now = ticker.nanos();
                    times.add(now - runStart);
                    runStart = now;
                    if (result.ending() == RunResult.Ending.SOLVED) {
                        efforts.add(result.effort());
                    }
                }
            }
        }
        long ended = solved.getCount() + failed.getCount();
        return new ComparisonRow(
                size,
                strategy.info(),
                entrant.tuning(),
                ended == runs ? ComparisonRow.Result.DONE : ComparisonRow.Result.TIMEOUT,
                ended,
                solved.getCount(),
                mean(solved),
                mean(failed),
                solutions,
                Duration.ofNanos(ticker.nanos() - start),
                Spread.of(efforts),
                Spread.of(times));
    }

    private static OptionalDouble mean(LongSummaryStatistics efforts) {
        return efforts.getCount() == 0 ? OptionalDouble.empty() : OptionalDouble.of(efforts.getAverage());
    }

    @Override
    public boolean compareKnight(KnightRequest request, Consumer<StartEffort> efforts, Consumer<Message> progress) {
        Dimensions board = request.board();
        int squares = Limit.KNIGHT_COMPARED.check(board.area());
        Budget budget = deadlines.after(request.timeout());
        Reporter reporter = new Reporter(progress);
        int done = 0;
        for (MoveOrder order : request.orders()) {
            for (int index = 0; index < squares; index++) {
                Budget watched = reporter.watching(
                        budget,
                        Message.of(
                                "compare.progress-knight",
                                ++done,
                                squares * request.orders().size()));
                StartEffort effort = fromStart(board, board.squareAt(index), order, request.mostPushes(), watched);
                if (watched.isSpent()) {
                    return false;
                }
                efforts.accept(effort);
            }
        }
        return true;
    }

    private static StartEffort fromStart(
            Dimensions board, Square start, MoveOrder order, long mostPushes, Budget budget) {
        if (TourExistence.obstacle(board, start).isPresent()) {
            return new StartEffort(order, start, StartEffort.Result.IMPOSSIBLE, 0);
        }
        StackSearch search = new StackSearch(board, start, order);
        Outcome<Tour, NoTour> outcome = search.run(budget, mostPushes);
        StartEffort.Result result = outcome.found().isPresent()
                ? StartEffort.Result.FOUND
                : outcome instanceof Outcome.GaveUp ? StartEffort.Result.GAVE_UP : StartEffort.Result.IMPOSSIBLE;
        return new StartEffort(order, start, result, search.pushes());
    }

    /** Reports progress a few times a second, once the work has lasted a second. */
    private final class Reporter {
        private final Consumer<Message> progress;
        private long nextReport = ticker.nanos() + NANOS_BEFORE_PROGRESS;

        Reporter(Consumer<Message> progress) {
            this.progress = progress;
        }

        /** A search calls nothing but its budget while it runs, so that is where the report is made. */
        Budget watching(Budget budget, Message status) {
            return () -> {
                long now = ticker.nanos();
                if (now - nextReport >= 0) {
                    nextReport = now + NANOS_BETWEEN_REPORTS;
                    progress.accept(status);
                }
                return budget.isSpent();
            };
        }
    }
}
