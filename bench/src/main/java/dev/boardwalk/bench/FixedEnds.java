package dev.boardwalk.bench;

import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.knight.TourExistence;
import dev.boardwalk.domain.knight.TourProblem;
import dev.boardwalk.domain.knight.search.NoTourProofs;
import dev.boardwalk.domain.knight.search.TourSearch;
import dev.boardwalk.domain.search.Budget;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/** Times tours with both ends fixed. */
final class FixedEnds {
    private static final int SMALLEST = 9;
    private static final int PAIRS_A_SIZE = 100;

    private FixedEnds() {}

    /** Runs all pairs in this process, and the slowest of them again as a whole one. */
    static void sample(int largest) throws IOException, InterruptedException {
        RandomGenerator random = new SplittableRandom(1);
        TourProblem slowest = pair(SMALLEST, random);
        long longest = 0;
        for (int side = SMALLEST; side <= largest; side++) {
            for (int i = 0; i < PAIRS_A_SIZE; i++) {
                TourProblem problem = pair(side, random);
                long start = System.nanoTime();
                if (TourSearch.find(problem, new SplittableRandom(0), Budget.UNLIMITED)
                        .found()
                        .isEmpty()) {
                    throw new IllegalStateException("No tour for " + problem);
                }
                long nanos = System.nanoTime() - start;
                slowest = nanos > longest ? problem : slowest;
                longest = Math.max(longest, nanos);
            }
        }
        TimedCommand again = TimedCommand.boardwalk(
                "knight",
                "tour",
                slowest.dimensions().toString(),
                "--start",
                name(slowest.start()),
                "--end",
                name(slowest.end()));
        System.out.printf(
                Locale.ROOT,
                "%d pairs found; the slowest took %.3f s%n",
                (largest - SMALLEST + 1) * PAIRS_A_SIZE,
                longest / 1e9);
        new Comparison(1).run(List.of(again), Optional.empty());
    }

    private static TourProblem pair(int side, RandomGenerator random) {
        Dimensions board = Dimensions.square(side);
        while (true) {
            TourProblem problem = TourProblem.anyTour(board)
                    .from(TourExistence.randomStart(board, random))
                    .to(TourExistence.randomStart(board, random));
            if (NoTourProofs.obstacle(problem).isEmpty()) {
                return problem;
            }
        }
    }

    private static String name(Optional<Square> square) {
        return square.orElseThrow().row() + "," + square.orElseThrow().col();
    }
}
