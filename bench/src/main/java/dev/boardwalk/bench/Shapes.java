package dev.boardwalk.bench;

import dev.boardwalk.domain.board.Board;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.knight.NoTour;
import dev.boardwalk.domain.knight.Tour;
import dev.boardwalk.domain.knight.TourFault;
import dev.boardwalk.domain.knight.TourProblem;
import dev.boardwalk.domain.knight.search.NoTourProofs;
import dev.boardwalk.domain.knight.search.TourSearch;
import dev.boardwalk.domain.search.Outcome;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Measures how many seeded problems on shaped boards are still undecided after a second each. */
final class Shapes {
    private static final int LONGEST_SIDE = 50;
    private static final long NANOS_EACH = 1_000_000_000;

    private enum Kind {
        STRIP,
        RING,
        CROSS,
        HOLES
    }

    private final RandomGenerator random = new SplittableRandom(1);

    void measure(int problems) {
        Map<String, Integer> tally = new TreeMap<>();
        int undecided = 0;
        for (int number = 0; number < problems; number++) {
            Kind kind = Kind.values()[number % Kind.values().length];
            TourProblem problem = Stream.generate(() -> problem(kind))
                    .filter(Shapes::coloursAllow)
                    .findFirst()
                    .orElseThrow();
            long start = System.nanoTime();
            Outcome<Tour, NoTour> outcome =
                    TourSearch.find(problem, new SplittableRandom(0), () -> System.nanoTime() - start > NANOS_EACH);
            if (outcome.found().flatMap(tour -> TourFault.find(problem, tour)).isPresent()) {
                throw new IllegalStateException("A wrong tour for " + problem);
            }
            tally.merge(kind + " " + outcome.getClass().getSimpleName(), 1, Integer::sum);
            if (outcome instanceof Outcome.GaveUp) {
                undecided++;
                System.out.println("Undecided: " + kind + " " + arguments(problem));
            }
        }
        tally.forEach((what, count) -> System.out.printf(Locale.ROOT, "%-18s %5d%n", what, count));
        System.out.printf(Locale.ROOT, "%d of %d undecided%n", undecided, problems);
    }

    /** Counting colours would settle most random problems, and make the share look better than it is. */
    private static boolean coloursAllow(TourProblem problem) {
        return NoTourProofs.obstacle(problem)
                .filter(proof -> proof instanceof NoTour.Unbalanced
                        || proof instanceof NoTour.MinorityColour
                        || proof instanceof NoTour.SameColour
                        || proof instanceof NoTour.SameSquare)
                .isEmpty();
    }

    /** The problem is open, closed, from a start, or between two ends, each equally often. */
    private TourProblem problem(Kind kind) {
        Board board = board(kind);
        TourProblem any = TourProblem.anyTour(board);
        return switch (random.nextInt(4)) {
            case 0 -> any;
            case 1 -> any.withClosed(true);
            case 2 -> any.from(anySquare(board));
            default -> any.from(anySquare(board)).to(anySquare(board));
        };
    }

    private Board board(Kind kind) {
        Dimensions size = new Dimensions(
                kind == Kind.STRIP ? random.nextInt(3, 7) : random.nextInt(10, LONGEST_SIDE + 1),
                random.nextInt(10, LONGEST_SIDE + 1));
        int width = random.nextInt(2, 5);
        double holeShare = random.nextDouble(kind == Kind.STRIP ? 0.06 : 0.15);
        Predicate<Square> isHole = square -> switch (kind) {
            case STRIP, HOLES -> random.nextDouble() < holeShare;
            case RING ->
                Math.min(
                                Math.min(square.row(), size.rows() - 1 - square.row()),
                                Math.min(square.col(), size.cols() - 1 - square.col()))
                        >= width;
            case CROSS ->
                !inMiddle(square.row(), size.rows(), width + 1) && !inMiddle(square.col(), size.cols(), width + 1);
        };
        return new Board(
                size,
                IntStream.range(0, (int) size.area())
                        .mapToObj(size::squareAt)
                        .filter(isHole)
                        .collect(Collectors.toSet()));
    }

    private static boolean inMiddle(int line, int lines, int width) {
        int first = (lines - width) / 2;
        return line >= first && line < first + width;
    }

    private Square anySquare(Board board) {
        return Stream.generate(() -> board.dimensions()
                        .squareAt(random.nextInt((int) board.dimensions().area())))
                .filter(board::contains)
                .findFirst()
                .orElseThrow();
    }

    /** The arguments with which {@code knight tour} poses the same problem. */
    private static String arguments(TourProblem problem) {
        return problem.dimensions()
                + (problem.closed() ? " --closed" : "")
                + option("start", problem.start())
                + option("end", problem.end())
                + problem.board().holes().stream()
                        .map(hole -> option("blocked", Optional.of(hole)))
                        .sorted()
                        .collect(Collectors.joining());
    }

    private static String option(String name, Optional<Square> square) {
        return square.map(at -> " --" + name + " " + at.row() + "," + at.col()).orElse("");
    }
}
