package dev.boardwalk.domain.queens.local;

import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * Hill climbing (Russell and Norvig, section 4.1.1). From a random board, it takes a move that leaves fewer attacking pairs. At a local minimum it may move sideways or start again, as often as it is allowed to. A step looks at up to N * (N - 1) moves.
 */
public final class HillClimbing implements LocalSearch {
    /** Which of the better moves is taken. */
    public enum Choice {
        /** The one that leaves the fewest pairs, which is called steepest ascent. */
        BEST,
        /** The first that is met when the moves are tried in a random order, which is called first choice. */
        FIRST_BETTER
    }

    private final Choice choice;
    private final RandomGenerator random;
    private final long mostSideways;
    private FullBoard board;
    private long sidewaysInSuccession;
    private long restartsLeft;

    public HillClimbing(int size, Choice choice, long mostSideways, long mostRestarts, RandomGenerator random) {
        this.choice = choice;
        this.random = random;
        this.mostSideways = mostSideways;
        restartsLeft = mostRestarts;
        board = FullBoard.random(size, random);
    }

    @Override
    public LocalStep step() {
        int size = board.size();
        RandomMinimum best = choice == Choice.BEST ? bestMove() : firstBetterMove();
        boolean improves = best.cost() < board.attackingPairs();
        if (improves || (best.cost() == board.attackingPairs() && sidewaysInSuccession < mostSideways)) {
            sidewaysInSuccession = improves ? 0 : sidewaysInSuccession + 1;
            return board.move(best.candidate() / size, best.candidate() % size);
        }
        if (restartsLeft == 0) {
            return LocalStep.of(LocalStep.Kind.STUCK);
        }
        restartsLeft--;
        sidewaysInSuccession = 0;
        board = FullBoard.random(size, random);
        return LocalStep.of(LocalStep.Kind.NEW_BOARD);
    }

    private RandomMinimum bestMove() {
        int size = board.size();
        RandomMinimum best = new RandomMinimum(random);
        for (int row = 0; row < size; row++) {
            for (int col = 0; col < size; col++) {
                if (col != board.column(row)) {
                    best.offer(row * size + col, board.pairsAfterMove(row, col));
                }
            }
        }
        return best;
    }

    /** The squares are shuffled only as far as they are tried. If no move is better, all have been tried, and the result is the best of them. */
    private RandomMinimum firstBetterMove() {
        int size = board.size();
        RandomMinimum best = new RandomMinimum(random);
        int[] squares = IntStream.range(0, size * size).toArray();
        for (int tried = 0; tried < squares.length; tried++) {
            int drawn = random.nextInt(tried, squares.length);
            int square = squares[drawn];
            squares[drawn] = squares[tried];
            if (square % size != board.column(square / size)) {
                best.offer(square, board.pairsAfterMove(square / size, square % size));
                if (best.cost() < board.attackingPairs()) {
                    break;
                }
            }
        }
        return best;
    }

    @Override
    public FullBoard board() {
        return board;
    }
}
