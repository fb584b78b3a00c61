package dev.boardwalk.domain.queens.count;

import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.queens.QueensProblem;
import dev.boardwalk.domain.queens.solve.RemainingBoard;
import java.util.stream.IntStream;

/**
 * Says which N-Queens solutions to count, and chooses the {@link CountPlan} that splits the count into numbered
 * <em>units</em> of work. The same job gives the same units on every machine, so a count can be shared between machines
 * or resumed on another.
 *
 * <p>Most boards are counted by the <em>join</em>, which lists the ways to fill the top half and the bottom half, and
 * counts the pairs that fit. A board that has few squares left, or is too large for the join, is searched instead. A
 * {@link Kernel} is the code of the join's innermost loops, in plain Java or with vector instructions.
 *
 * @param distinct whether solutions that are rotations or mirror images of each other count as one, which is possible
 *     only on an empty board
 */
public record CountJob(QueensProblem problem, boolean distinct) {
    /** The largest N that the join counts. The masks have room for the diagonals of boards up to this size. */
    public static final int LARGEST_JOIN = 27;

    /**
     * The vector kernel takes about a second to warm up, which pays from the work of an empty board of this size. The
     * work grows about {@link #GROWTH} times with each further queen.
     */
    private static final int SMALLEST_FOR_VECTORS = 18;

    private static final double GROWTH = 5.3;

    /** A board that is not symmetric lists about this many times as many halves. */
    private static final double COST_OF_ASYMMETRY = 4;

    public CountJob {
        if (problem.isEmpty() ? problem.size() > LARGEST_JOIN : distinct) {
            throw new IllegalArgumentException("No plan counts " + problem + (distinct ? ", distinct" : ""));
        }
    }

    /**
     * Chooses the plan for this job.
     *
     * @param tableBytes the memory that the plan's counters may share for tables, which affects only their speed
     */
    public CountPlan plan(long tableBytes) {
        int size = problem.size();
        if (problem.isEmpty() && size > 1) {
            CountPlan all = new EmptyBoardJoinPlan(size, tableBytes);
            return distinct ? new DistinctPlan(size, all) : all;
        }
        RemainingBoard remaining = new RemainingBoard(problem);
        return suitsJoin(remaining)
                ? new ConstrainedJoinPlan(size, remaining::allows, tableBytes)
                : new SearchPlan(problem);
    }

    /** Returns the kernel that is fastest for this job on this machine. */
    public Kernel fastestKernel() {
        return isLongJoin() ? VectorKernel.ifFaster().orElse(Kernel.SCALAR) : Kernel.SCALAR;
    }

    /** Whether the job is a join that takes long enough to gain from the vector kernel. */
    public boolean isLongJoin() {
        int size = problem.size();
        if (problem.isEmpty()) {
            return size >= SMALLEST_FOR_VECTORS;
        }
        RemainingBoard remaining = new RemainingBoard(problem);
        if (!suitsJoin(remaining)) {
            return false;
        }
        int topRows = new MiddleCut(size).topRows();
        double share = (shareOfHalves(remaining, 0, topRows) + shareOfHalves(remaining, topRows, size)) / 2;
        return COST_OF_ASYMMETRY * share * Math.pow(GROWTH, size - SMALLEST_FOR_VECTORS) >= 1;
    }

    /** Estimates what share of an empty board's ways to fill some rows is left. */
    private double shareOfHalves(RemainingBoard remaining, int fromRow, int toRow) {
        int size = problem.size();
        return IntStream.range(fromRow, toRow)
                .mapToDouble(row -> IntStream.range(0, size)
                                .filter(col -> remaining.allows(new Square(row, col)))
                                .count()
                        / (double) size)
                .reduce(1, (product, share) -> product * share);
    }

    /**
     * Whether the join is faster than a search, as it is while the rows have many squares left. On a board with fewer
     * squares, most of the join's units would be empty.
     */
    private boolean suitsJoin(RemainingBoard remaining) {
        int size = problem.size();
        if (size > LARGEST_JOIN || remaining.simpleObstacle().isPresent()) {
            return false;
        }
        long squares = IntStream.range(0, size * size)
                .mapToObj(problem.dimensions()::squareAt)
                .filter(remaining::allows)
                .count();
        return remaining.freeRowCount() > 0
                && squares - problem.given().size() >= remaining.freeRowCount() * Math.max(10, 0.6 * size);
    }
}
