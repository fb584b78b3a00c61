package dev.boardwalk.domain.knight;

import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.search.Budget;
import dev.boardwalk.domain.search.Outcome;
import java.util.ArrayList;
import java.util.List;

/**
 * The textbook backtracking search for a knight's tour, without recursion. A stack holds the path so far. Each frame
 * remembers which of its square's moves to try next, and is popped when they run out. The time depends on the order of
 * the moves, and can be exponential with any of them.
 */
public final class StackSearch {
    private static final int STEPS_BETWEEN_CHECKS = 1 << 14;

    private final Dimensions board;
    private final TourProblem problem;

    private final boolean[] visited;
    private final List<StackFrame> stack = new ArrayList<>();
    private final MoveSorter sorter;

    private long pushes;

    private static final class StackFrame {
        final Square square;
        final byte[] directions;
        int next;

        StackFrame(Square square, byte[] directions) {
            this.square = square;
            this.directions = directions;
        }
    }

    public StackSearch(Dimensions board, Square start, MoveOrder order) {
        this(TourProblem.anyTour(board).from(start), order);
    }

    /** The problem must have a start. */
    public StackSearch(TourProblem problem, MoveOrder order) {
        this.problem = problem;

        board = problem.dimensions();
        visited = problem.board().holesByIndex();
        sorter = new MoveSorter(board, order, visited);
        push(problem.start().orElseThrow());
    }

    public Outcome<Tour, NoTour> run(Budget budget) {
        return run(budget, Long.MAX_VALUE);
    }

    /** Runs the search, and gives up once it has pushed {@code mostPushes} squares without finding a tour. */
    public Outcome<Tour, NoTour> run(Budget budget, long mostPushes) {
        for (long steps = 1; stack.size() < problem.squaresToVisit(); steps++) {
            if (stack.isEmpty()) {
                return new Outcome.Impossible<>(new NoTour.Exhausted());
            }
            if (pushes >= mostPushes || (steps % STEPS_BETWEEN_CHECKS == 0 && budget.isSpent())) {
                return new Outcome.GaveUp<>();
            }
            step();
        }
        return new Outcome.Found<>(path());
    }

    /** The frames pushed so far, the start included. */
    public long pushes() {
        return pushes;
    }

    private void step() {
        StackFrame top = stack.get(stack.size() - 1);
        while (top.next < top.directions.length) {
            Square target = Jumps.from(top.square, top.directions[top.next++]);
            if (!visited[board.indexOf(target)] && allowedByEnd(target)) {
                push(target);
                return;
            }
        }
        visited[board.indexOf(top.square)] = false;
        stack.remove(stack.size() - 1);
    }

    /**
     * Whether the next step may go to this square, given how the tour must end. A fixed end is visited last and no
     * earlier, and a closed tour's last square must be a move from its first.
     */
    private boolean allowedByEnd(Square target) {
        boolean last = stack.size() + 1 == problem.squaresToVisit();
        if (problem.end().isPresent() && problem.end().get().equals(target) != last) {
            return false;
        }
        return !last || !problem.closed() || Jumps.areOneMoveApart(target, stack.get(0).square);
    }

    private void push(Square square) {
        int index = board.indexOf(square);
        visited[index] = true;
        stack.add(new StackFrame(square, sorter.directions(index)));
        pushes++;
    }

    private Tour path() {
        byte[] moves = new byte[stack.size() - 1];
        for (int i = 0; i < moves.length; i++) {
            StackFrame frame = stack.get(i);
            moves[i] = frame.directions[frame.next - 1];
        }
        return new Tour(board, stack.get(0).square, moves);
    }
}
