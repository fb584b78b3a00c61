package dev.boardwalk.domain.queens.solve;

import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.queens.Placement;
import dev.boardwalk.domain.search.Budget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.IntUnaryOperator;
import java.util.random.RandomGenerator;

/**
 * A complete backtracking search that treats N-Queens as a covering problem: every row and every column needs exactly
 * one queen, and the search may branch on either. Both are called <em>lines</em>. A line's <em>candidates</em> are its
 * squares that are neither blocked nor attacked, and an empty line without any is a <em>dead end</em>.
 *
 * <p>It chooses its next line by a form of the dom/wdeg heuristic from constraint programming. A line's weight is 1
 * plus the number of dead ends that it has caused, and the search takes the line with the fewest candidates for its
 * weight. So it learns where the board is hard, and goes there first. The time is exponential in the worst case.
 */
public final class LineBranchingSearch {
    private static final int SQUARES_BETWEEN_CHECKS = 1 << 18;

    private final RemainingBoard remaining;
    private final int size;
    private final Candidates candidates;
    /** For each line, {@code 1 / (1 + failures)}. */
    private final float[] inverseWeights;

    /** For each line, how often it was found to have no candidate. */
    private final int[] failures;
    // These three arrays are the stack. At each depth they hold the line, the first position tried and the current one.
    // The positions wrap round at the end of the line, so the search can start at a random one.
    private final int[] lines;
    private final int[] starts;
    private final int[] positions;
    private int depth;
    private long solutions;

    /** Why a run ended. */
    enum Stop {
        FOUND,
        EXHAUSTED,
        DEAD_END_LIMIT,
        OUT_OF_BUDGET
    }

    /** Prepares to search a board, for which {@link RemainingBoard#simpleObstacle} must have found nothing. */
    public LineBranchingSearch(RemainingBoard remaining) {
        this.remaining = remaining;
        size = remaining.freeRowCount();
        candidates = Candidates.of(remaining);
        inverseWeights = new float[2 * size];
        Arrays.fill(inverseWeights, 1);
        failures = new int[2 * size];
        lines = new int[size];
        starts = new int[size];
        positions = new int[size];
    }

    /** Returns the number of solutions, or nothing if the budget ran out first. */
    public OptionalLong count(Budget budget) {
        return search(/* firstOnly= */ false, Long.MAX_VALUE, bound -> 0, budget) == Stop.EXHAUSTED
                ? OptionalLong.of(solutions)
                : OptionalLong.empty();
    }

    /**
     * Returns the candidates of the line that has the fewest. Every solution uses exactly one of them, so they split a
     * count into separate parts.
     */
    public List<Square> firstChoices() {
        candidates.prepare(Budget.UNLIMITED);
        int line = candidates.tightestLine(inverseWeights);
        List<Square> choices = new ArrayList<>();
        for (int position = candidates.nextCandidate(line, 0);
                position < size;
                position = candidates.nextCandidate(line, position + 1)) {
            choices.add(new Square(remaining.row(row(line, position)), remaining.column(col(line, position))));
        }
        return choices;
    }

    /**
     * Looks for one solution, and stops after more than {@code deadEndLimit} dead ends. Each call lifts all the
     * search's queens and starts again, but keeps the weights that earlier calls learnt.
     */
    Stop find(long deadEndLimit, RandomGenerator random, Budget budget) {
        return search(/* firstOnly= */ true, deadEndLimit, random::nextInt, budget);
    }

    /** Returns the solution, after a run has ended with {@link Stop#FOUND}. */
    Placement solution() {
        int[] columns = new int[size];
        for (int frame = 0; frame < size; frame++) {
            columns[row(lines[frame], positions[frame])] = remaining.column(col(lines[frame], positions[frame]));
        }
        return remaining.complete(row -> columns[row]);
    }

    private Stop search(boolean firstOnly, long deadEndLimit, IntUnaryOperator startingPosition, Budget budget) {
        while (depth > 0) {
            lift();
        }
        solutions = 0;
        if (!candidates.prepare(budget)) {
            return Stop.OUT_OF_BUDGET;
        }
        long deadEnds = 0;
        for (long work = 0; ; work += size) {
            if (work > SQUARES_BETWEEN_CHECKS) {
                work = 0;
                if (budget.isSpent()) {
                    return Stop.OUT_OF_BUDGET;
                }
            }
            if (depth == size) {
                solutions++;
                if (firstOnly) {
                    return Stop.FOUND;
                }
            } else if (descend(startingPosition)) {
                continue;
            } else if (++deadEnds > deadEndLimit) {
                return Stop.DEAD_END_LIMIT;
            }
            if (!backtrack()) {
                return Stop.EXHAUSTED;
            }
        }
    }

    /**
     * Puts a queen on the tightest line. If that line has no candidate, it raises the line's weight and returns false.
     */
    private boolean descend(IntUnaryOperator startingPosition) {
        int line = candidates.tightestLine(inverseWeights);
        int first = candidates.nextCandidate(line, 0);
        if (first == size) {
            failures[line] = Math.min(failures[line] + 1, Integer.MAX_VALUE - 1);
            inverseWeights[line] = 1f / (1 + failures[line]);
            return false;
        }
        int position = candidates.nextCandidate(line, startingPosition.applyAsInt(size));
        lines[depth] = line;
        starts[depth] = position == size ? first : position;
        put(starts[depth]);
        return true;
    }

    /**
     * Lifts queens, latest first, until one has another position to try, and puts it there. Returns false if none has.
     */
    private boolean backtrack() {
        while (depth > 0) {
            lift();
            int position = candidates.nextCandidate(lines[depth], positions[depth] + 1);
            position = position == size ? candidates.nextCandidate(lines[depth], 0) : position;
            if (position != starts[depth]) {
                put(position);
                return true;
            }
        }
        return false;
    }

    private void put(int position) {
        positions[depth] = position;
        candidates.put(row(lines[depth], position), col(lines[depth], position));
        depth++;
    }

    private void lift() {
        depth--;
        candidates.lift(row(lines[depth], positions[depth]), col(lines[depth], positions[depth]));
    }

    private int row(int line, int position) {
        return line < size ? line : position;
    }

    private int col(int line, int position) {
        return line < size ? position : line - size;
    }
}
