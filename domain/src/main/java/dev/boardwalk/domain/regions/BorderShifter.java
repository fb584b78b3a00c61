package dev.boardwalk.domain.regions;

import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.deduction.Grader;
import dev.boardwalk.domain.deduction.Level;
import dev.boardwalk.domain.deduction.Reasoner;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * Turns a divided board into a puzzle of one level by local search. Each step gives a square on a border to the region
 * beside it. The queens' squares never move, so the board always keeps their solution.
 *
 * <ul>
 *   <li>If the level's reasoning gets stuck, a square that it could not rule out is moved. The move is kept if it leaves
 *       no more squares open than before, and now and then even if it does, as in simulated annealing.
 *   <li>If the board is too easy, or the search has stopped improving, a few random squares are moved.
 * </ul>
 */
final class BorderShifter {
    private static final int STEPS_PER_SQUARE = 100;
    private static final int MOST_STEPS_WITHOUT_PROGRESS = 60;
    private static final int RANDOM_MOVES = 3;

    /** A move that leaves this many more squares open is kept with a chance of 1 in e. */
    private static final double TEMPERATURE = 2;

    private final PartialRegions board;
    private final Level level;
    private final RandomGenerator random;
    private final int area;
    private Reasoner.Progress progress;
    private int stepsWithoutProgress;

    BorderShifter(PartialRegions board, Level level, RandomGenerator random) {
        this.board = board;
        this.level = level;
        this.random = random;
        area = board.size() * board.size();
        progress = Grader.reason(board, level);
    }

    /** Shifts borders until the board is a puzzle of the level, and returns whether it got that far. */
    boolean run() {
        for (int step = 0; step < STEPS_PER_SQUARE * area; step++) {
            boolean solved = progress.end().isSolved();
            if (solved && isHardEnough()) {
                return true;
            }
            if (solved || stepsWithoutProgress > MOST_STEPS_WITHOUT_PROGRESS) {
                moveRandomSquares();
            } else {
                moveAnOpenSquare();
            }
        }
        return false;
    }

    /** Only an easy puzzle may have a region of one square, which gives its queen away. */
    private boolean isHardEnough() {
        return Grader.levelOf(progress.deductions(), board) == level
                && (level == Level.EASY || board.loneSquares().isEmpty());
    }

    private void moveRandomSquares() {
        List<Integer> lone = board.loneSquares();
        int moves = 0;
        if (!lone.isEmpty()) {
            int square = lone.get(random.nextInt(lone.size()));
            moves += move(randomNeighbour(square), board.regionAt(square)) ? 1 : 0;
        }
        for (int tries = 0; moves < RANDOM_MOVES && tries < area; tries++) {
            int square = random.nextInt(area);
            moves += move(square, board.regionAt(randomNeighbour(square))) ? 1 : 0;
        }
        progress = Grader.reason(board, level);
        stepsWithoutProgress = 0;
    }

    private void moveAnOpenSquare() {
        List<Square> open = progress.end().open().squares();
        int square = board.dimensions().indexOf(open.get(random.nextInt(open.size())));
        int from = board.regionAt(square);
        stepsWithoutProgress++;
        if (!move(square, board.regionAt(randomNeighbour(square)))) {
            return;
        }
        Reasoner.Progress after = Grader.reason(board, level);
        int increase = after.end().open().size() - open.size();
        if (increase < 0) {
            stepsWithoutProgress = 0;
        }
        // StrictMath gives the same bits on every machine, so a seed gives the same puzzle everywhere.
        if (random.nextDouble() < StrictMath.exp(-increase / TEMPERATURE)) {
            progress = after;
        } else {
            board.assign(square, from);
        }
    }

    private int randomNeighbour(int square) {
        int[] neighbours = board.neighbours(square);
        return neighbours[random.nextInt(neighbours.length)];
    }

    /** Gives a square to a region, unless its own would lose its queen, fall apart or shrink to one square. */
    private boolean move(int square, int region) {
        int from = board.regionAt(square);
        boolean allowed = region != from
                && board.area(from) > 2
                && !board.hasQueen(square)
                && board.staysConnectedWithout(square);
        if (allowed) {
            board.assign(square, region);
        }
        return allowed;
    }
}
