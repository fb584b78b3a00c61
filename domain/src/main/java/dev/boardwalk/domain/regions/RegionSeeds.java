package dev.boardwalk.domain.regions;

import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.deduction.Position;
import dev.boardwalk.domain.deduction.SolutionSearch;
import dev.boardwalk.domain.search.Budget;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Begins a region puzzle for {@link RegionMaker}. It draws a random solution, and joins its queens into the smallest regions. */
final class RegionSeeds {
    /** The search for a solution with one more queen is given up after this many branchings, and another queen is tried. */
    private static final int MOST_BRANCHINGS = 40;

    private RegionSeeds() {}

    /** Returns nothing if the regions have cut some queen off from the others. */
    static Optional<PartialRegions> of(int size, int stars, RandomGenerator random) {
        List<Square> queens = stars == 1 ? oneInEachLine(size, random) : severalInEachLine(size, stars, random);
        PartialRegions board = new PartialRegions(size, queens);
        int region = 0;
        for (Square queen : queens) {
            int square = queen.row() * size + queen.col();
            if (board.regionAt(square) == PartialRegions.NONE) {
                board.assign(square, region);
                for (int joined = 1; joined < stars; joined++) {
                    if (!joinNearestQueen(board, region, random)) {
                        return Optional.empty();
                    }
                }
                region++;
            }
        }
        return Optional.of(board);
    }

    /** Shuffles the columns until no two queens touch, which about one shuffle in eight achieves. */
    private static List<Square> oneInEachLine(int size, RandomGenerator random) {
        while (true) {
            int[] columns = shuffled(size, random);
            if (IntStream.range(1, size).noneMatch(row -> Math.abs(columns[row] - columns[row - 1]) == 1)) {
                return IntStream.range(0, size)
                        .mapToObj(row -> new Square(row, columns[row]))
                        .toList();
            }
        }
    }

    /** The numbers from 0 in a random order. */
    static int[] shuffled(int count, RandomGenerator random) {
        int[] numbers = new int[count];
        for (int next = 0; next < count; next++) {
            int other = random.nextInt(next + 1);
            numbers[next] = numbers[other];
            numbers[other] = next;
        }
        return numbers;
    }

    private record WithoutRegions(int size, int stars) implements StarBoard {}

    /** Goes through the squares in a random order, and puts a queen on each that still leaves a solution. */
    private static List<Square> severalInEachLine(int size, int stars, RandomGenerator random) {
        List<Square> solution = List.of();
        while (solution.isEmpty()) {
            Position position = Position.start(new WithoutRegions(size, stars));
            for (int index : shuffled(size * size, random)) {
                Square square = new Square(index / size, index % size);
                if (!solution.contains(square)) {
                    solution = SolutionSearch.upTo(1, position.withQueen(square), Budget.ofAsks(MOST_BRANCHINGS))
                            .flatMap(found -> found.stream().findFirst())
                            .orElse(solution);
                }
                position = solution.contains(square) ? position.withQueen(square) : position;
            }
        }
        return solution;
    }

    /** Adds a shortest path of free squares to a region, that leads to a free queen. It is found by breadth-first search. */
    private static boolean joinNearestQueen(PartialRegions board, int region, RandomGenerator random) {
        Map<Integer, Integer> cameFrom = new HashMap<>();
        Deque<Integer> waiting = IntStream.range(0, board.size() * board.size())
                .filter(square -> board.regionAt(square) == region)
                .boxed()
                .collect(Collectors.toCollection(ArrayDeque::new));
        while (!waiting.isEmpty()) {
            int square = waiting.remove();
            if (board.hasQueen(square) && board.regionAt(square) == PartialRegions.NONE) {
                for (int step = square; board.regionAt(step) != region; step = cameFrom.getOrDefault(step, step)) {
                    board.assign(step, region);
                }
                return true;
            }
            int[] neighbours = board.neighbours(square);
            for (int index : shuffled(neighbours.length, random)) {
                if (board.regionAt(neighbours[index]) == PartialRegions.NONE
                        && cameFrom.putIfAbsent(neighbours[index], square) == null) {
                    waiting.add(neighbours[index]);
                }
            }
        }
        return false;
    }
}
