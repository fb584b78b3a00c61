package dev.boardwalk.domain.queens.local;

import dev.boardwalk.domain.board.Square;
import java.util.random.RandomGenerator;

/**
 * Simulated annealing (Russell and Norvig, section 4.1.2). Each step tries a random move. One that is no worse is always
 * made. One that adds d attacking pairs is made with the probability e^(-d / T), which lets the search leave a local
 * minimum. The temperature T falls by a constant factor, so that happens less and less. A step takes constant time.
 */
public final class SimulatedAnnealing implements LocalSearch {
    private final RandomGenerator random;
    private final FullBoard board;
    private final double cooling;
    private double temperature;

    /** {@code cooling} is what the temperature is multiplied by after each step. */
    public SimulatedAnnealing(int size, double temperature, double cooling, RandomGenerator random) {
        this.random = random;
        this.temperature = temperature;
        this.cooling = cooling;
        board = FullBoard.random(size, random);
    }

    @Override
    public LocalStep step() {
        int row = random.nextInt(board.size());
        int col = (board.column(row) + 1 + random.nextInt(board.size() - 1)) % board.size();
        long added = board.pairsAfterMove(row, col) - board.attackingPairs();
        // StrictMath gives the same bits on every machine, so a seed gives the same run everywhere.
        boolean accepted = added <= 0 || random.nextDouble() < StrictMath.exp(-added / temperature);
        // Numbers below MIN_NORMAL are many times slower to compute with, and as good as 0 here.
        temperature = Math.max(temperature * cooling, Math.sqrt(Double.MIN_NORMAL));
        return accepted
                ? board.move(row, col)
                : new LocalStep(LocalStep.Kind.REFUSED, new Square(row, board.column(row)), new Square(row, col));
    }

    public double temperature() {
        return temperature;
    }

    @Override
    public FullBoard board() {
        return board;
    }
}
