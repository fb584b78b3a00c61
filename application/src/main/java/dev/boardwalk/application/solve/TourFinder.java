package dev.boardwalk.application.solve;

import dev.boardwalk.application.Deadlines;
import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.model.Machine;
import dev.boardwalk.application.port.in.FindTour;
import dev.boardwalk.application.port.out.SeedSource;
import dev.boardwalk.application.text.explain.TourReasons;
import dev.boardwalk.domain.board.Board;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.knight.MoveOrder;
import dev.boardwalk.domain.knight.NoTour;
import dev.boardwalk.domain.knight.StackSearch;
import dev.boardwalk.domain.knight.Tour;
import dev.boardwalk.domain.knight.TourExistence;
import dev.boardwalk.domain.knight.TourProblem;
import dev.boardwalk.domain.knight.build.TourBuilder;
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
 * Finds a knight's tour, after checking whether one can exist. On a board without holes and with at most one fixed end,
 * the tour is constructed. Otherwise it is searched for. A request can also choose the textbook's stack search. If the
 * start has no tour, the report suggests one that does.
 */
public final class TourFinder implements FindTour {
    /** The search for a better start gets little time, because it delays an answer that is already known. */
    private static final Optional<Duration> TIME_TO_SUGGEST = Optional.of(Duration.ofMillis(300));

    private final Deadlines deadlines;
    private final SeedSource seeds;
    private final Machine machine;
    private final Logger log;

    @Inject
    public TourFinder(Deadlines deadlines, SeedSource seeds, Machine machine, ILoggerFactory logs) {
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
        if (problem.squaresToVisit() == 0) {
            throw new BadInputException("tour.all-blocked");
        }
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
    public Outcome<Square, Refusal> start(Dimensions board, Optional<Square> wanted) {
        TourProblem problem = new TourProblem(Board.rectangle(board), wanted, Optional.empty(), false);
        Optional<NoTour> obstacle = TourExistence.obstacle(problem);
        if (obstacle.isPresent()) {
            return new Outcome.Impossible<>(new Refusal(TourReasons.of(obstacle.get(), problem), betterStart(problem)));
        }
        return new Outcome.Found<>(
                wanted.orElseGet(() -> TourExistence.randomStart(board, new SplittableRandom(seeds.nextSeed()))));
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
