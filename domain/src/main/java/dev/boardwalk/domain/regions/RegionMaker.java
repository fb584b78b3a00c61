package dev.boardwalk.domain.regions;

import dev.boardwalk.domain.deduction.Grader;
import dev.boardwalk.domain.deduction.Level;
import dev.boardwalk.domain.deduction.Reasoner;
import dev.boardwalk.domain.search.Budget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.random.RandomGenerator;

/**
 * Makes region puzzles by growing the regions around a random solution.
 *
 * <ol>
 *   <li>Each region starts as its queens' squares, and what joins them ({@link RegionSeeds}). With one star, a
 *       <em>background</em> region has all the other squares, and the {@link FigurePlacer} draws figures on it. With several stars,
 *       those squares are blocked for now.
 *   <li>The regions take free squares beside them, as long as reasoning still solves the board.
 *   <li>The {@link BorderShifter} makes the puzzle as hard as its level asks.
 * </ol>
 *
 * <p>Growing runs the {@link Reasoner} once or twice for each square.
 */
public final class RegionMaker {
    private final RandomGenerator random;
    private final PartialRegions board;
    private final Level level;

    /** For each square, the regions that could not take it, as bits. More squares seldom make a board easier. */
    private final int[] refused;

    /** A free square, and a region beside it. */
    private record Growth(int square, int region) {}

    private RegionMaker(PartialRegions board, Level level, RandomGenerator random) {
        this.level = level;
        this.random = random;
        this.board = board;
        refused = new int[board.size() * board.size()];
    }

    /** Makes a puzzle that needs exactly this level, unless the budget runs out. The size must be at least 5 for each star, less one. */
    public static Optional<RegionBoard> make(int size, int stars, Level level, RandomGenerator random, Budget budget) {
        while (!budget.isSpent()) {
            Optional<PartialRegions> grown =
                    RegionSeeds.of(size, stars, random).map(seeds -> new RegionMaker(seeds, level, random).grow());
            if (grown.isPresent() && new BorderShifter(grown.get(), level, random).run(budget)) {
                return Optional.of(new RegionBoard(size, grown.get().regions(), stars));
            }
        }
        return Optional.empty();
    }

    private PartialRegions grow() {
        if (board.stars() == 1) {
            growOnABackground();
        } else {
            growOverBlockedSquares();
        }
        return board;
    }

    /** Suppositions take too long to look for after each square, so an expert puzzle is grown as a hard one. */
    private void growOnABackground() {
        Level reasoning = level == Level.EXPERT ? Level.HARD : level;
        int area = refused.length;
        int smallestBackground = area / 6 + random.nextInt(area / 4);
        board.makeBackground(random.nextInt(board.size()));
        // Few boards are expert ones, so the search for those needs more regions that it may change.
        FigurePlacer.place(board, board.size() * (level == Level.EXPERT ? 4 : 5) / 10, reasoning, random);
        for (List<Growth> growths = growths(); !growths.isEmpty(); growths = growths()) {
            Growth growth = growths.get(random.nextInt(growths.size()));
            if (board.area(board.background()) <= smallestBackground && !isTooSmall(growth.region())) {
                return;
            }
            boolean cutsTheBackground = !board.staysConnectedWithout(growth.square());
            keepIf(growth, () -> !cutsTheBackground && Grader.solves(board, reasoning));
        }
    }

    /** The few squares that no region could take go to any neighbour, and the {@link BorderShifter} repairs what that spoils. */
    private void growOverBlockedSquares() {
        for (List<Growth> growths = growths(); !growths.isEmpty(); growths = growths()) {
            keepIf(growths.get(random.nextInt(growths.size())), () -> Grader.solves(board, Level.EASY));
        }
        Arrays.fill(refused, 0);
        for (List<Growth> growths = growths(); !growths.isEmpty(); growths = growths()) {
            keepIf(growths.get(random.nextInt(growths.size())), () -> true);
        }
    }

    private void keepIf(Growth growth, BooleanSupplier isStillGood) {
        board.assign(growth.square(), growth.region());
        if (!isStillGood.getAsBoolean()) {
            board.assign(growth.square(), board.background());
            refused[growth.square()] |= 1 << growth.region();
        }
    }

    private boolean isTooSmall(int region) {
        return board.area(region) < Math.max(2, BorderShifter.fewestSquares(board.size(), level));
    }

    /** The growths to choose from. Those of regions that are still too small go first, while there are any. */
    private List<Growth> growths() {
        List<Growth> all = new ArrayList<>();
        List<Growth> ofSmallRegions = new ArrayList<>();
        for (int square = 0; square < refused.length; square++) {
            if (!board.isFree(square)) {
                continue;
            }
            for (int neighbour : board.neighbours(square)) {
                int region = board.regionAt(neighbour);
                if (region != board.background() && !board.isFixed(region) && (refused[square] >> region & 1) == 0) {
                    (isTooSmall(region) ? ofSmallRegions : all).add(new Growth(square, region));
                }
            }
        }
        return ofSmallRegions.isEmpty() ? all : ofSmallRegions;
    }
}
