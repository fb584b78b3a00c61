package dev.boardwalk.domain.deduction;

import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.queens.RandomBoards;
import dev.boardwalk.domain.regions.RegionBoard;
import dev.boardwalk.domain.regions.RegionMaker;
import dev.boardwalk.domain.search.Budget;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/** Random boards of both kinds, and their solutions by a plain search that shares no code with the reasoning. */
public final class BruteForce {
    private BruteForce() {}

    public static List<List<Square>> solutions(PuzzleBoard board) {
        List<List<Square>> found = new ArrayList<>();
        extend(board, new ArrayList<>(), found);
        return found;
    }

    private static void extend(PuzzleBoard board, List<Square> queens, List<List<Square>> found) {
        if (queens.size() == board.size()) {
            if (queens.containsAll(board.given())) {
                found.add(List.copyOf(queens));
            }
            return;
        }
        for (int col = 0; col < board.size(); col++) {
            Square square = new Square(queens.size(), col);
            if (queens.stream().noneMatch(queen -> attacks(board, queen, square))
                    && !board.blocked().contains(square)) {
                queens.add(square);
                extend(board, queens, found);
                queens.remove(queens.size() - 1);
            }
        }
    }

    private static boolean attacks(PuzzleBoard board, Square one, Square other) {
        int down = Math.abs(one.row() - other.row());
        int across = Math.abs(one.col() - other.col());
        return across == 0
                || (board instanceof RegionBoard
                        ? (down == 1 && across == 1) || board.regionOf(one) == board.regionOf(other)
                        : down == across);
    }

    /** A generated puzzle in which a few squares have changed region. It may have any number of solutions. */
    public static RegionBoard damagedPuzzle(RandomGenerator random) {
        int size = random.nextInt(5, 10);
        RegionBoard puzzle =
                RegionMaker.make(size, 1, Level.HARD, random, Budget.UNLIMITED).orElseThrow();
        List<Integer> regions = new ArrayList<>(puzzle.regions());
        for (int changes = random.nextInt(8); changes > 0; changes--) {
            int square = random.nextInt(regions.size());
            if (Collections.frequency(regions, regions.get(square)) > 1) {
                regions.set(square, random.nextInt(size));
            }
        }
        return new RegionBoard(size, regions);
    }

    /** Boards of both kinds, with no solution, one or several. */
    public static List<PuzzleBoard> boards(int countOfEach, long seed) {
        RandomGenerator random = new SplittableRandom(seed);
        List<PuzzleBoard> boards = new ArrayList<>();
        for (int i = 0; i < countOfEach; i++) {
            boards.add(damagedPuzzle(random));
            boards.add(RandomBoards.of(random.nextInt(4, 10), random.nextInt(3), 0.45 * random.nextDouble(), random));
        }
        return boards;
    }
}
