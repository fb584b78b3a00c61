package dev.boardwalk.domain.queens.count;

import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.queens.QueensProblem;
import dev.boardwalk.domain.queens.SolutionListener;
import dev.boardwalk.domain.queens.solve.OrderedListing;
import dev.boardwalk.domain.queens.solve.RemainingBoard;
import dev.boardwalk.domain.search.Budget;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/**
 * Lists solutions in dictionary order from some offset on, without visiting those before it. A <em>branch</em> is the
 * solutions that begin with the same rows. A branch that lies wholly before the offset is counted, which is far faster
 * than listing it, and the search goes down only into the branch that holds the offset.
 */
public final class SkippingListing {
    /** Listing fewer solutions than this takes less time than building the tables of a count. */
    private static final long FEWEST_TO_COUNT = 50_000;

    private static final int RANDOM_WALKS = 4_000;

    private final Budget budget;
    private final Listener listener;
    private final long tableBytes;
    private final long fewestToCount;
    private final RandomGenerator random = new SplittableRandom(0);

    /** Receives the solutions that are visited, and the numbers of those that are not. */
    public interface Listener extends SolutionListener {
        /** How many more solutions come before the first one that is wanted. */
        long leftToSkip();

        void skipped(long solutions);
    }

    SkippingListing(Budget budget, Listener listener, long tableBytes, long fewestToCount) {
        this.fewestToCount = fewestToCount;
        this.budget = budget;
        this.listener = listener;
        this.tableBytes = tableBytes;
    }

    /** Works as {@link OrderedListing#search} does. A count may use {@code tableBytes} of memory for its tables. */
    public static boolean search(QueensProblem problem, Budget budget, Listener listener, long tableBytes) {
        boolean justLists = listener.leftToSkip() < FEWEST_TO_COUNT || problem.size() > CountJob.LARGEST_JOIN;
        return justLists
                ? OrderedListing.search(problem, budget, listener)
                : new SkippingListing(budget, listener, tableBytes, FEWEST_TO_COUNT).searchRow(problem, 0);
    }

    /** Goes through the branches that differ in this row's queen. The rows above it are given. */
    boolean searchRow(QueensProblem problem, int row) {
        int size = problem.size();
        RemainingBoard remaining = new RemainingBoard(problem);
        Map<Integer, Long> countByColumn = new HashMap<>();
        for (int col = 0; col < size; col++) {
            if (!remaining.allows(new Square(row, col))) {
                continue;
            }
            QueensProblem branch = problem.withGiven(List.of(new Square(row, col)));
            long toSkip = listener.leftToSkip();
            double estimate = toSkip < fewestToCount ? 0 : estimateSolutions(branch);
            // A branch that probably holds the offset is entered at once, since its count could take far longer.
            if (estimate >= fewestToCount && estimate <= toSkip) {
                // On an empty board, a branch has as many solutions as its mirror image.
                Long mirrored = problem.isEmpty() ? countByColumn.get(size - 1 - col) : null;
                OptionalLong count = mirrored == null ? count(branch) : OptionalLong.of(mirrored);
                if (count.isEmpty()) {
                    return false;
                }
                countByColumn.put(col, count.getAsLong());
                if (count.getAsLong() <= toSkip) {
                    listener.skipped(count.getAsLong());
                    continue;
                }
            }
            if (!(estimate < fewestToCount
                    ? OrderedListing.search(branch, budget, listener)
                    : searchRow(branch, row + 1))) {
                return false;
            }
        }
        return true;
    }

    private OptionalLong count(QueensProblem branch) {
        CountJob job = new CountJob(branch, /* distinct= */ false);
        CountPlan plan = job.plan(tableBytes);
        CountPlan.UnitCounter counter = plan.newCounter(job.fastestKernel());
        long sum = 0;
        for (long unit = 0; unit < plan.units(); unit++) {

            OptionalLong result = budget.isSpent() ? OptionalLong.empty() : counter.count(unit, budget);
            if (result.isEmpty()) {
                return result;
            }
            sum += result.getAsLong();
        }
        return OptionalLong.of(plan.total(sum));
    }

    /**
     * This is Knuth's estimate of a search tree. A walk places random safe queens, row by row. If it fills the board,
     * it stands for as many solutions as the product of the choices that it had. A wrong estimate costs only time.
     */
    private double estimateSolutions(QueensProblem branch) {
        long[] allowed = OrderedListing.allowedColumns(branch);
        double sum = 0;
        for (int walk = 0; walk < RANDOM_WALKS; walk++) {
            double product = 1;
            long taken = 0;
            long falling = 0;
            long rising = 0;
            for (int row = 0; row < allowed.length && product > 0; row++) {
                long safe = allowed[row] & ~(taken | falling | rising);
                product *= Long.bitCount(safe);
                for (int passed = random.nextInt(Math.max(1, Long.bitCount(safe))); passed > 0; passed--) {
                    safe &= safe - 1;
                }
                long queen = Long.lowestOneBit(safe);
                taken |= queen;
                falling = (falling | queen) << 1;
                rising = (rising | queen) >>> 1;
            }
            sum += product;
        }
        return sum / RANDOM_WALKS;
    }
}
