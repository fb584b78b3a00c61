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
 * A complete search in which rows and columns alike must each get a queen. It branches on the line with the
 * fewest candidates for the failures that it has caused, so it learns where the board is tight and goes there first.
 */
public final class CoverSearch {
    private static final int SQUARES_BETWEEN_CHECKS = 1 << 18;

    private final RemainingBoard remaining;
    private final int size;
    private final Candidates candidates;
    /** For each line, one over one more than its failures. */
    private final float[] inverseWeights;

    private final int[] failures;
    // The stack. A frame tries its line's places from a starting one, round the end and back to it.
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

    /** Searches a remainder that has no simple obstacle. */
    public CoverSearch(RemainingBoard remaining) {
        this.remaining = remaining;
        size = remaining.size();
        candidates = Candidates.of(remaining);
        inverseWeights = new float[2 * size];
        Arrays.fill(inverseWeights, 1);
        failures = new int[2 * size];
        lines = new int[size];
        starts = new int[size];
        positions = new int[size];
    }

    /** The number of solutions, or none if the budget ran out. */
    public OptionalLong count(Budget budget) {
        return search(false, Long.MAX_VALUE, bound -> 0, budget) == Stop.EXHAUSTED
                ? OptionalLong.of(solutions)
                : OptionalLong.empty();
    }

    /** The squares of the line with the fewest, one of which every solution uses. */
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

    /** Starts again from the empty board, keeping what it has learnt, and meets at most {@code effort} dead ends. */
    Stop find(long deadEndLimit, RandomGenerator random, Budget budget) {
        return search(true, deadEndLimit, random::nextInt, budget);
    }

    /** The solution, after {@link Stop#FOUND}. */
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

    /** Puts a queen on the tightest line, unless that has no candidate. */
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

    /** Moves the latest queen that can move to its next place, and lifts those after it. */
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
