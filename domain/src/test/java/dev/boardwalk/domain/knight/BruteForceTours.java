package dev.boardwalk.domain.knight;

import dev.boardwalk.domain.board.Board;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Lists tours by trying every path, and makes small random problems to compare the solvers on. */
public final class BruteForceTours {
    private BruteForceTours() {}

    /** Every tour as its squares. A closed tour comes once for each start and direction that the problem allows. */
    public static List<List<Square>> of(TourProblem problem) {
        List<Square> free = IntStream.range(0, (int) problem.dimensions().area())
                .mapToObj(problem.dimensions()::squareAt)
                .filter(problem.board()::contains)
                .toList();
        List<List<Square>> tours = new ArrayList<>();
        for (Square start : free) {
            if (problem.start().orElse(start).equals(start)) {
                extend(new ArrayList<>(List.of(start)), free, tours);
            }
        }
        tours.removeIf(tour -> !endsWell(problem, tour));
        return tours;
    }

    private static boolean endsWell(TourProblem problem, List<Square> tour) {
        Square last = tour.get(tour.size() - 1);
        return problem.end().orElse(last).equals(last)
                && (!problem.closed() || (tour.size() > 2 && TourChecker.isJump(last, tour.get(0))));
    }

    private static void extend(List<Square> path, List<Square> free, List<List<Square>> tours) {
        if (path.size() == free.size()) {
            tours.add(List.copyOf(path));
        }
        for (Square next : free) {
            if (TourChecker.isJump(path.get(path.size() - 1), next) && !path.contains(next)) {
                path.add(next);
                extend(path, free, tours);
                path.remove(path.size() - 1);
            }
        }
    }

    /** A board of at most 25 squares, of which at most 18 are free. */
    public static Board randomShape(RandomGenerator random) {
        int rows = random.nextInt(3, 7);
        Dimensions size = new Dimensions(rows, random.nextInt(3, Math.min(6, 25 / rows) + 1));
        long wanted = Math.max(0, size.area() - 18) + random.nextInt(3);
        Set<Square> holes = new HashSet<>();
        while (holes.size() < wanted) {
            holes.add(size.squareAt(random.nextInt((int) size.area())));
        }
        return new Board(size, holes);
    }

    public static Square randomSquare(Board board, RandomGenerator random) {
        return Stream.generate(() -> board.dimensions()
                        .squareAt(random.nextInt((int) board.dimensions().area())))
                .filter(board::contains)
                .findFirst()
                .orElseThrow();
    }
}
