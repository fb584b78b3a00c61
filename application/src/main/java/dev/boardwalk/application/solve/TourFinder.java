package dev.boardwalk.application.solve;

import dev.boardwalk.application.Deadlines;
import dev.boardwalk.application.TourBoards;
import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.model.Machine;
import dev.boardwalk.application.model.list.ListListener;
import dev.boardwalk.application.model.list.ListResult;
import dev.boardwalk.application.port.in.FindTours;
import dev.boardwalk.application.port.out.SeedSource;
import dev.boardwalk.application.port.out.Ticker;
import dev.boardwalk.application.text.explain.TourReasons;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.knight.MoveOrder;
import dev.boardwalk.domain.knight.NoTour;
import dev.boardwalk.domain.knight.StackSearch;
import dev.boardwalk.domain.knight.Tour;
import dev.boardwalk.domain.knight.TourExistence;
import dev.boardwalk.domain.knight.TourProblem;
import dev.boardwalk.domain.knight.build.TourBuilder;
import dev.boardwalk.domain.knight.search.AllTours;
import dev.boardwalk.domain.knight.search.NoTourProofs;
import dev.boardwalk.domain.knight.search.TourSearch;
import dev.boardwalk.domain.search.Budget;
import dev.boardwalk.domain.search.Outcome;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.slf4j.ILoggerFactory;
import org.slf4j.Logger;

/**
 * Finds and lists knight's tours, after checking whether one can exist. On a board without holes and with at most one
 * fixed end, the tour is constructed. Otherwise it is searched for. A request can also choose the textbook's <em>stack
 * search</em>, which is backtracking that keeps the path on a stack. If the start has no tour, the report suggests one
 * that does.
 */
public final class TourFinder implements FindTours {
    /** The search for a better start gets little time, because it delays an answer that is already known. */
    private static final Optional<Duration> TIME_TO_SUGGEST = Optional.of(Duration.ofMillis(300));

    private final Deadlines deadlines;
    private final Ticker ticker;
    private final SeedSource seeds;
    private final Machine machine;
    private final Logger log;

    @Inject
    public TourFinder(Deadlines deadlines, Ticker ticker, SeedSource seeds, Machine machine, ILoggerFactory logs) {
        this.ticker = ticker;
        this.machine = machine;
        this.deadlines = deadlines;
        this.seeds = seeds;
        this.log = logs.getLogger(TourFinder.class.getName());
    }

    @Override
    public Report find(Request request) {
        TourProblem problem = request.problem();
        boolean constructed = request.order().isEmpty()
                && problem.end().isEmpty()
                && !problem.board().hasHoles();
        (constructed ? Limit.TOUR : Limit.TOUR_SEARCH)
                .check(problem.dimensions().area());
        TourBoards.requireASquare(problem);
        // Without a seed from the user, a fixed start always gives the same tour, and an open start a random one.
        long seed = request.seed().orElseGet(() -> problem.start().isPresent() ? 0 : seeds.nextSeed());
        log.debug("Looking for a tour of {} with the seed {}", problem.dimensions(), seed);
        RandomGenerator random = new SplittableRandom(seed);
        Budget budget = deadlines.forSearch(request.timeout());
        return request.order().isPresent()
                ? findByStackSearch(problem, request.order().get(), random, budget)
                : report(problem, findByBestMethod(problem, random, budget), OptionalLong.empty());
    }

    @Override
    public ListResult<NoTour> list(ListRequest request, ListListener<Tour> listener) {
        TourProblem problem = request.problem();
        Limit.TOUR_LIST.check(problem.dimensions().area());
        TourBoards.requireASquare(problem);
        Optional<NoTour> obstacle = NoTourProofs.obstacle(problem);
        if (obstacle.isPresent()) {
            return new ListResult<>(0, /* gaveUp= */ false, obstacle);
        }
        ListProgress<Tour> progress =
                new ListProgress<>(request.range(), listener, deadlines.after(request.timeout()), ticker);
        boolean finished = AllTours.list(problem, progress, progress::add);
        return new ListResult<>(
                progress.found(),
                !finished,
                finished && progress.found() == 0 ? Optional.of(new NoTour.Exhausted()) : Optional.empty());
    }

    @Override
    public Outcome<Square, Refusal> start(TourProblem problem, Optional<Duration> timeout) {
        if (problem.needsNoSearch() && TourExistence.obstacle(problem).isEmpty()) {
            return new Outcome.Found<>(problem.start()
                    .orElseGet(() ->
                            TourExistence.randomStart(problem.dimensions(), new SplittableRandom(seeds.nextSeed()))));
        }
        // On a board with holes, only finding a tour shows that a square can start one.
        Report report = find(new Request(problem, Optional.empty(), OptionalLong.empty(), timeout));
        if (report.outcome() instanceof Outcome.Impossible<Tour, NoTour> impossible) {
            return new Outcome.Impossible<>(
                    new Refusal(TourReasons.of(impossible.reason(), problem), report.betterStart()));
        }
        return report.outcome() instanceof Outcome.Found<Tour, NoTour> found
                ? new Outcome.Found<>(found.value().start())
                : new Outcome.GaveUp<>();
    }

    private Outcome<Tour, NoTour> findByBestMethod(TourProblem problem, RandomGenerator random, Budget budget) {
        if (!problem.needsNoSearch()) {
            return TourSearch.find(problem, random, budget);
        }
        Optional<NoTour> obstacle = TourExistence.obstacle(problem);
        if (obstacle.isPresent()) {
            return new Outcome.Impossible<>(obstacle.get());
        }
        machine.requireHeap(2 * problem.dimensions().area());
        Square first = problem.start()
                .or(problem::end)
                .orElseGet(() -> TourExistence.randomStart(problem.dimensions(), random));
        Tour tour = TourBuilder.build(problem.dimensions(), first, problem.closed(), random);
        return new Outcome.Found<>(problem.end().isPresent() ? tour.reversed() : tour);
    }

    private Report findByStackSearch(TourProblem problem, MoveOrder order, RandomGenerator random, Budget budget) {

        if (problem.start().isEmpty()) {
            // The stack search needs a start. On a board with holes, only finding a tour shows which start has one.
            Outcome<Tour, NoTour> any = findByBestMethod(problem, random, budget);
            return any.found().isPresent()
                    ? findByStackSearch(problem.from(any.found().get().start()), order, random, budget)
                    : report(problem, any, OptionalLong.of(0));
        }
        Optional<NoTour> obstacle = NoTourProofs.obstacle(problem);
        if (obstacle.isPresent()) {
            return report(problem, new Outcome.Impossible<>(obstacle.get()), OptionalLong.of(0));
        }
        StackSearch search = new StackSearch(problem, order);
        Outcome<Tour, NoTour> outcome = search.run(budget);
        return report(problem, outcome, OptionalLong.of(search.pushes()));
    }

    private Report report(TourProblem problem, Outcome<Tour, NoTour> outcome, OptionalLong pushes) {
        return new Report(
                outcome, pushes, outcome instanceof Outcome.Impossible ? betterStart(problem) : Optional.empty());
    }

    private Optional<Square> betterStart(TourProblem problem) {
        // A closed tour can begin on any of its squares, so if this start has none, no other start has one.
        if (problem.start().isEmpty() || (problem.closed() && problem.end().isEmpty())) {
            return Optional.empty();
        }
        return problem.needsNoSearch()
                ? TourExistence.startBeside(
                        problem.dimensions(), problem.start().get())
                : findByBestMethod(problem.fromAnywhere(), new SplittableRandom(0), deadlines.after(TIME_TO_SUGGEST))
                        .found()
                        .map(Tour::start);
    }
}
