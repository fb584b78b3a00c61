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

/** N-Queens. Each call runs to its end on the caller's thread. */
public final class Queens {
    private Queens() {}

    /**
     * A solution with the given queens and without the blocked squares, row by row, unless there is none.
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
     * The number of solutions.
     *
     * @throws IllegalArgumentException unless N is from 1 to 27
     */
    public static long count(int size) {
        CountPlan plan = new CountJob(QueensProblem.empty(size), false)
                .plan(Runtime.getRuntime().maxMemory() / 8);
        CountPlan.UnitCounter counter = plan.newCounter();
        return plan.total(LongStream.range(0, plan.units())
                .map(unit -> counter.count(unit, Budget.UNLIMITED).orElseThrow())
                .sum());
    }
}
