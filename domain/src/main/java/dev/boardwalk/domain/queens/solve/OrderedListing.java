package dev.boardwalk.domain.queens.solve;

import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.queens.NoSolution;
import dev.boardwalk.domain.queens.Placement;
import dev.boardwalk.domain.queens.QueensProblem;
import dev.boardwalk.domain.queens.SolutionListener;
import dev.boardwalk.domain.search.Budget;
import dev.boardwalk.domain.search.Outcome;
import java.util.stream.IntStream;

/**
 * Lists solutions in dictionary order, as the textbook's backtracking does, but faster. It works for N up to 64,
 * because it holds a row's safe squares as the bits of one word.
 *
 * <p>Filling the rows in order can take very long to notice that a branch has no solution. So while many rows are left,
 * the search looks ahead: it enters a branch only if {@link BoardCompletion} finds a solution in it. Listing every
 * solution of an empty board still takes more than exponential time.
 */
public final class OrderedListing {
    private static final int FEWEST_ROWS_FOR_LOOKAHEAD = 18;
    private static final int PLACEMENTS_BETWEEN_CHECKS = 1 << 16;

    private final QueensProblem problem;
    private final Budget budget;
    private final SolutionListener listener;
    private final long[] allowed;
    private final int[] columns;
    private long placed;

    private OrderedListing(QueensProblem problem, Budget budget, SolutionListener listener) {
        this.problem = problem;
        this.budget = budget;
        this.listener = listener;
        allowed = allowedColumns(problem);
        columns = new int[problem.size()];
    }

    /** Returns, for each row, the columns that are neither blocked nor attacked by a given queen, as bits. */
    public static long[] allowedColumns(QueensProblem problem) {
        RemainingBoard remaining = new RemainingBoard(problem);
        long[] allowed = new long[problem.size()];
        for (int row = 0; row < allowed.length; row++) {
            for (int col = 0; col < allowed.length; col++) {
                allowed[row] |= remaining.allows(new Square(row, col)) ? 1L << col : 0;
            }
        }
        return allowed;
    }

    /** Hands each solution to the listener, and returns whether the search ran to its end. */
    public static boolean search(QueensProblem problem, Budget budget, SolutionListener listener) {
        return new RemainingBoard(problem).simpleObstacle().isPresent()
                || new OrderedListing(problem, budget, listener).fill(0, 0, 0, 0);
    }

    private boolean fill(int row, long taken, long falling, long rising) {
        if (row == columns.length) {
            return listener.found(Placement.of(columns));
        }
        if (columns.length - row >= FEWEST_ROWS_FOR_LOOKAHEAD) {

            Outcome<Placement, NoSolution> rest = BoardCompletion.any(withRowsAbove(row), budget);
            boolean spent = budget.isSpent();
            if (spent || !(rest instanceof Outcome.Found)) {
                return !spent;
            }
        }
        for (long safe = allowed[row] & ~(taken | falling | rising); safe != 0; safe &= safe - 1) {
            if (++placed % PLACEMENTS_BETWEEN_CHECKS == 0 && budget.isSpent()) {
                return false;
            }
            long queen = Long.lowestOneBit(safe);
            columns[row] = Long.numberOfTrailingZeros(queen);
            if (!fill(row + 1, taken | queen, (falling | queen) << 1, (rising | queen) >>> 1)) {
                return false;
            }
        }
        return true;
    }

    private QueensProblem withRowsAbove(int row) {
        return problem.withGiven(IntStream.range(0, row)
                .mapToObj(above -> new Square(above, columns[above]))
                .toList());
    }
}
