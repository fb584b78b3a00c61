package dev.boardwalk.domain.queens.count;

import dev.boardwalk.domain.queens.QueensProblem;
import dev.boardwalk.domain.queens.solve.RemainingBoard;
import java.util.stream.IntStream;

/**
 * Says what to count, and chooses the plan that counts it. The same job gives the same units on every machine, so a
 * count can be shared between machines or resumed on another.
 *
 * @param distinct whether solutions that are rotations or mirror images of each other count as one, which is possible
 *     only on an empty board
 */
public record CountJob(QueensProblem problem, boolean distinct) {
    /** The largest N that the join counts. The masks have room for the diagonals of boards up to this size. */
    public static final int LARGEST_JOIN = 27;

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
