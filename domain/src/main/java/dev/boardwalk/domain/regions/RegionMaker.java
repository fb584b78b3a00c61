package dev.boardwalk.domain.regions;

import dev.boardwalk.domain.deduction.Grader;
import dev.boardwalk.domain.deduction.Level;
import dev.boardwalk.domain.deduction.Reasoner;
import dev.boardwalk.domain.search.Budget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * Makes region puzzles by growing the regions around a random solution.
 *
 * <ol>
 *   <li>Each region starts as one queen's square. A region takes a free neighbouring square only if easy reasoning
 *       still solves the board.
 *   <li>The few squares that no region could take are given to any neighbour.
 *   <li>The {@link BorderShifter} repairs what that spoilt, and makes the puzzle as hard as its level asks.
 * </ol>
 *
 * <p>Growing runs the {@link Reasoner} once or twice for each square.
 */
public final class RegionMaker {
    private final RandomGenerator random;
    private final PartialRegions board;

    /** For each square, the regions that could not take it, as bits. More squares never make a board easier. */
    private final int[] refused;

    /** A free square, and a region beside it. */
    private record Growth(int square, int region) {}

    private RegionMaker(int size, RandomGenerator random) {
        this.random = random;
        board = new PartialRegions(randomSolution(size, random));
        refused = new int[size * size];
    }

    /** Makes a puzzle that needs exactly this level, unless the budget runs out. The size must be at least 5. */
    public static Optional<RegionBoard> make(int size, Level level, RandomGenerator random, Budget budget) {
        while (!budget.isSpent()) {
            PartialRegions grown = new RegionMaker(size, random).grow();
            if (new BorderShifter(grown, level, random).run()) {
                return Optional.of(new RegionBoard(size, grown.regions()));
            }
        }
        return Optional.empty();
    }

    /** Shuffles the columns until no two queens touch, which about one shuffle in eight achieves. */
    private static int[] randomSolution(int size, RandomGenerator random) {
        int[] columns = new int[size];
        boolean touching = true;
        while (touching) {
            for (int row = 0; row < size; row++) {
                int other = random.nextInt(row + 1);
                columns[row] = columns[other];
                columns[other] = row;
            }
            touching = IntStream.range(1, size).anyMatch(row -> Math.abs(columns[row] - columns[row - 1]) == 1);
        }
        return columns;
    }

    private PartialRegions grow() {
        for (List<Growth> growths = growths(); !growths.isEmpty(); growths = growths()) {
            Growth growth = growths.get(random.nextInt(growths.size()));
            board.assign(growth.square(), growth.region());
            if (!Grader.solves(board, Level.EASY)) {
                board.assign(growth.square(), PartialRegions.NONE);
                refused[growth.square()] |= 1 << growth.region();
            }
        }
        Arrays.fill(refused, 0);
        for (List<Growth> growths = growths(); !growths.isEmpty(); growths = growths()) {
            Growth growth = growths.get(random.nextInt(growths.size()));
            board.assign(growth.square(), growth.region());
        }
        return board;
    }

    /** The growths to choose from. Those of regions of one square go first, while there are any. */
    private List<Growth> growths() {
        List<Growth> all = new ArrayList<>();
        List<Growth> ofLoneSquares = new ArrayList<>();
        for (int square = 0; square < refused.length; square++) {
            if (board.regionAt(square) != PartialRegions.NONE) {
                continue;
            }
            for (int neighbour : board.neighbours(square)) {
                int region = board.regionAt(neighbour);
                if (region != PartialRegions.NONE && (refused[square] >> region & 1) == 0) {
                    (board.area(region) == 1 ? ofLoneSquares : all).add(new Growth(square, region));
                }
            }
        }
        return ofLoneSquares.isEmpty() ? all : ofLoneSquares;
    }
}
