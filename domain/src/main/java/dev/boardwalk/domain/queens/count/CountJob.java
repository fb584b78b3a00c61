package dev.boardwalk.domain.queens.count;

import dev.boardwalk.domain.queens.QueensProblem;
import dev.boardwalk.domain.queens.solve.RemainingBoard;
import java.util.stream.IntStream;

/** What is to be counted. The same job gives the same plan on every machine. */
public record CountJob(QueensProblem problem, boolean distinct) {
    /** The join's masks hold the diagonals of boards up to this size. */
    public static final int LARGEST_JOIN = 27;

    public CountJob {
        if (problem.isEmpty() ? problem.size() > LARGEST_JOIN : distinct) {
            throw new IllegalArgumentException("No plan counts " + problem + (distinct ? ", distinct" : ""));
        }
    }

    /** The plan. {@code tableBytes} is memory that its counters may share, which changes only their speed. */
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

    /** The join wins while rows have many squares left. On tighter boards, most of its units would be empty. */
    private boolean suitsJoin(RemainingBoard remaining) {
        int size = problem.size();
        if (size > LARGEST_JOIN || remaining.simpleObstacle().isPresent()) {
            return false;
        }
        long squares = IntStream.range(0, size * size)
                .mapToObj(problem.dimensions()::squareAt)
                .filter(remaining::allows)
                .count();
        return remaining.size() > 0 && squares - problem.given().size() >= remaining.size() * Math.max(10, 0.6 * size);
    }
}
