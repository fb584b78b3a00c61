package dev.boardwalk.application.solve;

import dev.boardwalk.application.Deadlines;
import dev.boardwalk.application.input.Limit;
import dev.boardwalk.application.port.in.Touring;
import dev.boardwalk.application.port.out.SeedSource;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.knight.Existence;
import dev.boardwalk.domain.knight.NoTour;
import dev.boardwalk.domain.knight.StackSearch;
import dev.boardwalk.domain.knight.Tour;
import dev.boardwalk.domain.search.Outcome;
import jakarta.inject.Inject;
import java.util.Optional;
import java.util.SplittableRandom;
import org.slf4j.ILoggerFactory;
import org.slf4j.Logger;

/** Finds a knight's tour, after asking whether one can exist. */
public final class TourFinder implements Touring {
    private final Deadlines deadlines;
    private final SeedSource seeds;
    private final Logger log;

    @Inject
    public TourFinder(Deadlines deadlines, SeedSource seeds, ILoggerFactory logs) {
        this.deadlines = deadlines;
        this.seeds = seeds;
        this.log = logs.getLogger(TourFinder.class.getName());
    }

    @Override
    public Report find(Request request) {
        Dimensions board = request.board();
        Limit.TOUR_SEARCH.check(board.area());
        Optional<NoTour> obstacle = request.start().isPresent()
                ? Existence.obstacle(board, request.start().get())
                : Existence.obstacle(board);
        if (obstacle.isPresent()) {
            return new Report(new Outcome.Impossible<>(obstacle.get()), 0);
        }
        Square start = request.start()
                .orElseGet(() -> Existence.randomStart(
                        board, new SplittableRandom(request.seed().orElseGet(seeds::nextSeed))));
        log.debug("Searching {} from {} in the order {}", board, start, request.order());
        StackSearch search = new StackSearch(board, start, request.order());
        Outcome<Tour, NoTour> outcome = search.run(deadlines.forSearch(request.timeout()));
        return new Report(outcome, search.pushes());
    }
}
