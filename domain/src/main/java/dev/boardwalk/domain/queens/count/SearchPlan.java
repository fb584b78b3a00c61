package dev.boardwalk.domain.queens.count;

import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.queens.QueensProblem;
import dev.boardwalk.domain.queens.solve.LineBranchingSearch;
import dev.boardwalk.domain.queens.solve.RemainingBoard;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.Stream;

/**
 * Counts N-Queens solutions one by one, with the backtracking of {@link LineBranchingSearch}. {@link CountJob} chooses
 * it for boards that have too few open squares for the usual {@link HalfJoin}, or are too large for it. A unit of work
 * is one <em>prefix</em>: one way to place the first few queens. The constructor expands the search tree breadth first
 * until there are enough prefixes to share between threads.
 */
final class SearchPlan implements CountPlan {
    private static final int ENOUGH_UNITS = 4096;
    /** With this few rows left, a unit takes less time than splitting it would. */
    private static final int FEW_ROWS = 8;

    private final QueensProblem problem;
    private final List<List<Square>> prefixes = new ArrayList<>();
    private final StridePermutation order;

    SearchPlan(QueensProblem problem) {
        this.problem = problem;
        Deque<List<Square>> queue = new ArrayDeque<>(List.of(List.of()));
        while (!queue.isEmpty() && queue.size() + prefixes.size() < ENOUGH_UNITS) {
            List<Square> prefix = queue.remove();
            RemainingBoard remaining = new RemainingBoard(problem.withGiven(prefix));
            if (remaining.freeRowCount() <= FEW_ROWS
                    || remaining.simpleObstacle().isPresent()) {
                prefixes.add(prefix);
            } else {
                for (Square choice : new LineBranchingSearch(remaining).firstChoices()) {
                    queue.add(Stream.concat(prefix.stream(), Stream.of(choice)).toList());
                }
            }
        }
        prefixes.addAll(queue);
        order = new StridePermutation(prefixes.size());
    }

    @Override
    public String splitName() {
        return "search-1";
    }

    @Override
    public long units() {
        return prefixes.size();
    }

    @Override
    public long bytesPerCounter() {
        return 1 << 20;
    }

    @Override
    public long tableBytes() {
        return 0;
    }

    @Override
    public UnitCounter newCounter(Kernel kernel) {
        return (unit, budget) -> {
            RemainingBoard remaining = new RemainingBoard(problem.withGiven(prefixes.get((int) order.at(unit))));
            return remaining.simpleObstacle().isPresent()
                    ? OptionalLong.of(0)
                    : new LineBranchingSearch(remaining).count(budget);
        };
    }
}
