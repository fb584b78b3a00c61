package dev.boardwalk.domain.library;

import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.queens.QueensProblem;
import dev.boardwalk.domain.queens.count.CountJob;
import dev.boardwalk.domain.queens.count.CountPlan;
import dev.boardwalk.domain.queens.solve.BoardCompletion;
import dev.boardwalk.domain.search.Budget;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * The library's entry point for N-Queens: it finds and counts solutions. Each call runs to its end on the caller's
 * thread.
 */
public final class Queens {
    private Queens() {}

    /**
     * Returns the queens of one solution, row by row, or nothing if there is none. The solution includes the given
     * queens and avoids the blocked squares.
     *
     * @throws IllegalArgumentException if N is below 1, or a square is off the board
     */
    public static Optional<List<Square>> solve(int size, List<Square> given, List<Square> blocked) {
        return BoardCompletion.any(new QueensProblem(size, given, blocked), Budget.UNLIMITED)
                .found()
                .map(solution -> IntStream.range(0, size)
                        .mapToObj(row -> new Square(row, solution.column(row)))
                        .toList());
    }

    /**
     * Returns the number of solutions on an empty board of this size.
     *
     * @throws IllegalArgumentException unless N is from 1 to 27
     */
    public static long count(int size) {
        if (size < 1 || size > CountJob.LARGEST_JOIN) {
            throw new IllegalArgumentException("N must be from 1 to " + CountJob.LARGEST_JOIN + ", and is " + size);
        }
        CountJob job = new CountJob(QueensProblem.empty(size), /* distinct= */ false);
        CountPlan plan = job.plan(Runtime.getRuntime().maxMemory() / 8);
        CountPlan.UnitCounter counter = plan.newCounter(job.fastestKernel());
        return plan.total(LongStream.range(0, plan.units())
                .map(unit -> counter.count(unit, Budget.UNLIMITED).orElseThrow())
                .sum());
    }
}
