package dev.boardwalk.domain.queens.local;

import java.util.random.RandomGenerator;

/**
 * Steepest-ascent hill climbing (Russell and Norvig, section 4.1.1). From a random board, it takes the move that leaves
 * the fewest attacking pairs. At a local minimum it may move sideways or start again, as often as it is allowed to. A
 * step looks at all N * (N - 1) moves.
 */
public final class HillClimbing implements LocalSearch {
    private final RandomGenerator random;
    private final long mostSideways;
    private FullBoard board;
    private long sidewaysInSuccession;
    private long restartsLeft;

    public HillClimbing(int size, long mostSideways, long mostRestarts, RandomGenerator random) {
        this.random = random;
        this.mostSideways = mostSideways;
        restartsLeft = mostRestarts;
        board = FullBoard.random(size, random);
    }

    @Override
    public LocalStep step() {
        int size = board.size();
        RandomMinimum best = new RandomMinimum(random);
        for (int row = 0; row < size; row++) {
            for (int col = 0; col < size; col++) {
                if (col != board.column(row)) {
                    best.offer(row * size + col, board.pairsAfterMove(row, col));
                }
            }
        }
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

    @Override
    public FullBoard board() {
        return board;
    }
}
