package dev.boardwalk.application.trace;

import dev.boardwalk.application.Deadlines;
import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.model.Machine;
import dev.boardwalk.application.model.trace.ComparisonRow;
import dev.boardwalk.application.model.trace.Parameter;
import dev.boardwalk.application.model.trace.RunResult;
import dev.boardwalk.application.model.trace.StartEffort;
import dev.boardwalk.application.model.trace.StrategyChoice;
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
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;

/** Runs strategies at full speed within time limits, and averages their effort. */
public final class StrategyComparer implements CompareStrategies {
    private static final Duration TIME_FOR_A_ROW = Duration.ofSeconds(10);

    /** Effort does not grow steadily with N, so one size that runs out of time says little about the next. */
    private static final int TIMEOUTS_BEFORE_SKIPPING = 3;

    private static final long NANOS_BEFORE_PROGRESS = 1_000_000_000;
    private static final long NANOS_BETWEEN_REPORTS = 200_000_000;

    /** A board keeps six numbers for each queen, the greedy start one more, and the answer is a copy. */
    private static final long BYTES_PER_QUEEN = 32;

    private final StrategyCatalog strategies;
    private final SeedSource seeds;
    private final Deadlines deadlines;
    private final Ticker ticker;
    private final Machine machine;

    @Inject
    public StrategyComparer(
            StrategyCatalog strategies, SeedSource seeds, Deadlines deadlines, Ticker ticker, Machine machine) {
        this.strategies = strategies;
        this.seeds = seeds;
        this.deadlines = deadlines;
        this.ticker = ticker;
        this.machine = machine;
    }

    @Override
    public List<StrategyInfo> queensStrategies() {
        return strategies.all();
    }

    @Override
    public RunResult solve(QueensProblem problem, StrategyChoice choice, Optional<Duration> timeout) {
        QueensStrategy strategy = strategies.forProblem(choice.name(), problem);
        requireHeap(strategy, problem.size(), choice.tuning());
        return strategy.run(
                problem,
                choice.tuning(),
                new SplittableRandom(choice.seed().orElseGet(seeds::nextSeed)),
                /* all= */ false,
                deadlines.forSearch(timeout));
    }

    /** A genetic algorithm holds three generations at once: children, parents, and the parents that those remember. */
    private void requireHeap(QueensStrategy strategy, int size, Tuning tuning) {
        long boards = strategy.info().parameters().contains(Parameter.POPULATION)
                ? 3 * tuning.whole(Parameter.POPULATION, 1)
                : 1;
        machine.requireHeap(BYTES_PER_QUEEN * size * boards);
    }

    @Override
    public void compareQueens(QueensRequest request, Consumer<ComparisonRow> rows, Consumer<Message> progress) {
        List<QueensStrategy> chosen = request.strategies().stream()
                .map(name -> strategies.forProblem(name, QueensProblem.empty(request.largest())))
                .toList();
        chosen.forEach(strategy -> requireHeap(strategy, request.largest(), request.tuning()));
        long seed = request.seed().orElseGet(seeds::nextSeed);
        long total = (long) chosen.size() * (request.largest() - request.smallest() + 1);
        Reporter reporter = new Reporter(progress);
        int[] timeoutsInSuccession = new int[chosen.size()];
        long done = 0;
        for (int size = request.smallest(); size <= request.largest(); size++) {
            for (int i = 0; i < chosen.size(); i++) {
                StrategyInfo info = chosen.get(i).info();
                Budget budget = reporter.watching(
                        deadlines.after(Optional.of(request.timeout().orElse(TIME_FOR_A_ROW))),
                        Message.of("compare.progress", ++done, total, size, info.title()));
                ComparisonRow row = timeoutsInSuccession[i] < TIMEOUTS_BEFORE_SKIPPING
                        ? measure(chosen.get(i), size, request, new SplittableRandom(seed), budget)
                        : new ComparisonRow(
                                size,
                                info,
                                ComparisonRow.Result.SKIPPED,
                                0,
                                0,
                                OptionalDouble.empty(),
                                OptionalDouble.empty(),
                                OptionalLong.empty(),
                                Duration.ZERO);
                timeoutsInSuccession[i] = row.result() == ComparisonRow.Result.DONE ? 0 : timeoutsInSuccession[i] + 1;
                rows.accept(row);
            }
        }
    }

    /** Each row starts from the same seed, so that it does not depend on which other rows were asked for. */
    private ComparisonRow measure(
            QueensStrategy strategy, int size, QueensRequest request, RandomGenerator random, Budget budget) {
        boolean systematic = strategy.info().systematic();
        long runs = systematic ? 1 : request.runs();
        QueensProblem problem = QueensProblem.empty(size);
        LongSummaryStatistics solved = new LongSummaryStatistics();
        LongSummaryStatistics failed = new LongSummaryStatistics();
        OptionalLong solutions = OptionalLong.empty();
        long start = ticker.nanos();
        for (long run = 0; run < runs && (run == 0 || !budget.isSpent()); run++) {
            RunResult result = strategy.run(problem, request.tuning(), random, request.all(), budget);
            if (result.ending() != RunResult.Ending.OUT_OF_TIME) {
                (result.ending() == RunResult.Ending.SOLVED ? solved : failed).accept(result.effort());
                solutions = systematic && request.all() ? OptionalLong.of(result.solutions()) : solutions;
            }
        }
        long ended = solved.getCount() + failed.getCount();
        return new ComparisonRow(
                size,
                strategy.info(),
                ended == runs ? ComparisonRow.Result.DONE : ComparisonRow.Result.TIMEOUT,
                ended,
                solved.getCount(),
                mean(solved),
                mean(failed),
                solutions,
                Duration.ofNanos(ticker.nanos() - start));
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
