package dev.boardwalk.domain.regions;

import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.deduction.Grader;
import dev.boardwalk.domain.deduction.Level;
import dev.boardwalk.domain.deduction.Position;
import dev.boardwalk.domain.deduction.Reasoner;
import dev.boardwalk.domain.deduction.SolutionSearch;
import dev.boardwalk.domain.deduction.SquareSet;
import dev.boardwalk.domain.search.Budget;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * Turns a board of regions into a puzzle of one level of difficulty, by local search. It is the last stage of
 * {@link RegionMaker}. Each step gives a square on a border to the region beside it. The queens' squares never move, so the board always keeps their solution. A region that is a {@link Figure} keeps its shape for as long as it can.
 *
 * <ul>
 *   <li>If the level's reasoning gets stuck, a <em>suspect</em> is moved: a square of a second solution if one is
 *       known, and otherwise any square that stayed open. The move is kept if it leaves no more squares open than
 *       before, and now and then even if it does, as in simulated annealing.
 *   <li>If the board is too easy, or the search has stopped improving, a few random squares are moved.
 * </ul>
 *
 * <p>Each step runs the {@link Reasoner}. An expert puzzle takes several hundred, because few boards need a proof by
 * contradiction, which is called a <em>supposition</em>.
 */
final class BorderShifter {
    private static final int STEPS_PER_SQUARE = 100;
    private static final int MOST_STEPS_WITHOUT_PROGRESS = 30;
    private static final int RANDOM_MOVES = 6;

    /** After this many steps, one more figure may lose its shape. The board is given up before fewer than a sixth of its regions are figures. */
    private static final int STEPS_PER_FIGURE = 150;

    /** A move that leaves this many more squares open is kept with a chance of 1 in e. */
    private static final double TEMPERATURE = 4;

    /** The search for a second solution is given up after this many branchings, so that no step takes long. */
    private static final int MOST_BRANCHINGS = 400;

    private final PartialRegions board;
    private final Level level;
    private final RandomGenerator random;
    private final int area;
    private Position progress;
    private List<Square> suspects = List.of();
    private int stepsWithoutProgress;

    BorderShifter(PartialRegions board, Level level, RandomGenerator random) {
        this.board = board;
        this.level = level;
        this.random = random;
        area = board.size() * board.size();
        progress = reasonWithoutSupposing();
    }

    /** Shifts borders until the board is a puzzle of the level, and returns whether it got that far. */
    boolean run(Budget budget) {
        accept(progress);
        for (int step = 0; step < STEPS_PER_SQUARE * area && !budget.isSpent(); step++) {
            if ((step + 1) % STEPS_PER_FIGURE == 0 && board.fixedCount() > 0) {
                if (6 * board.fixedCount() <= board.size()) {
                    return false;
                }
                releaseAFigure();
            }
            boolean solved = progress.isSolved();
            if (solved && isHardEnough()) {
                return true;
            }
            if (solved || stepsWithoutProgress > MOST_STEPS_WITHOUT_PROGRESS) {
                moveRandomSquares();
            } else {
                moveASuspect();
            }
        }
        return false;
    }

    private Position reasonWithoutSupposing() {
        return Grader.outcome(board, level == Level.EXPERT ? Level.HARD : level);
    }

    /** Suppositions take long to look for, so they are tried only if no second solution is found. */
    private void accept(Position next) {
        progress = next;
        SquareSet open = next.open();
        suspects = open.squares();
        if (level == Level.EXPERT && !open.isEmpty()) {
            List<Square> another = squaresOfAnotherSolution(next);
            if (!another.isEmpty()) {
                suspects = another;
            } else {
                progress = Optional.of(Grader.outcome(board, level))
                        .filter(Position::isSolved)
                        .orElse(next);
            }
        }
    }

    private List<Square> squaresOfAnotherSolution(Position stuck) {
        List<Square> squares = new ArrayList<>();
        Budget budget = Budget.ofAsks(MOST_BRANCHINGS);
        for (List<Square> solution : SolutionSearch.upTo(2, stuck, budget).orElse(List.of())) {
            for (Square queen : solution) {
                if (!board.hasQueen(indexOf(queen))) {
                    squares.add(queen);
                }
            }
        }
        return squares;
    }

    /** A region of one or two squares gives the opening away, so only the easier levels may have one. A small board has no room to avoid them all. */
    static int fewestSquares(int size, Level level) {
        return level == Level.EASY ? 1 : level == Level.MEDIUM || size < 7 ? 2 : 3;
    }

    private List<Integer> tooSmall() {
        return board.squaresOfRegionsSmallerThan(fewestSquares(board.size(), level));
    }

    /** A figure with a suspect in it is the likeliest to be in the way. */
    private void releaseAFigure() {
        List<Integer> figures = suspects.stream()
                .map(square -> board.regionAt(indexOf(square)))
                .filter(board::isFixed)
                .toList();
        if (figures.isEmpty()) {
            figures = IntStream.range(0, board.size())
                    .filter(board::isFixed)
                    .boxed()
                    .toList();
        }
        board.setFixed(figures.get(random.nextInt(figures.size())), false);
    }

    private boolean isHardEnough() {
        return tooSmall().isEmpty() && (level == Level.EASY || !Grader.solves(board, level.easier()));
    }

    private void moveASuspect() {
        int square = indexOf(suspects.get(random.nextInt(suspects.size())));
        int from = board.regionAt(square);
        stepsWithoutProgress++;
        if (!move(square, board.regionAt(randomNeighbour(square)))) {
            return;
        }
        Position after = reasonWithoutSupposing();
        int increase = after.open().size() - progress.open().size();
        if (increase < 0) {
            stepsWithoutProgress = 0;
        }
        // StrictMath gives the same bits on every machine, so a seed gives the same puzzle everywhere.
        if (random.nextDouble() < StrictMath.exp(-increase / TEMPERATURE)) {
            accept(after);
        } else {
            board.assign(square, from);
        }
    }

    private void moveRandomSquares() {
        List<Integer> lone = tooSmall();
        int moves = 0;
        if (!lone.isEmpty()) {
            int square = lone.get(random.nextInt(lone.size()));
            moves += move(randomNeighbour(square), board.regionAt(square)) ? 1 : 0;
        }
        for (int tries = 0; moves < RANDOM_MOVES && tries < area; tries++) {
            int square = random.nextInt(area);
            moves += move(square, board.regionAt(randomNeighbour(square))) ? 1 : 0;
        }
        stepsWithoutProgress = 0;
        accept(reasonWithoutSupposing());
    }

    private int indexOf(Square square) {
        return square.row() * board.size() + square.col();
    }

    private int randomNeighbour(int square) {
        int[] neighbours = board.neighbours(square);
        return neighbours[random.nextInt(neighbours.length)];
    }

    /** Gives a square to a region, unless either is a figure, or its own would lose its queen, fall apart or get too small. */
    private boolean move(int square, int region) {
        int from = board.regionAt(square);
        boolean allowed = region != from
                && !board.isFixed(from)
                && !board.isFixed(region)
                && board.area(from) > Math.max(2, fewestSquares(board.size(), level))
                && !board.hasQueen(square)
                && board.staysConnectedWithout(square);
        if (allowed) {
            board.assign(square, region);
        }
        return allowed;
    }
}
