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

    private final RemainingBoard remainder;
    private final int size;
    private final Candidates candidates;
    /** For each line, one over one more than its failures. */
    private final float[] ease;

    private final int[] failures;
    // The stack. A frame tries its line's places from a starting one, round the end and back to it.
    private final int[] lines;
    private final int[] starts;
    private final int[] places;
    private int depth;
    private long solutions;

    /** Why a run ended. */
    enum Stop {
        FOUND,
        EXHAUSTED,
        OUT_OF_EFFORT,
        OUT_OF_BUDGET
    }

    /** Searches a remainder that has no simple obstacle. */
    public CoverSearch(RemainingBoard remainder) {
        this.remainder = remainder;
        size = remainder.size();
        candidates = Candidates.of(remainder);
        ease = new float[2 * size];
        Arrays.fill(ease, 1);
        failures = new int[2 * size];
        lines = new int[size];
        starts = new int[size];
        places = new int[size];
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
        int line = candidates.tightestLine(ease);
        List<Square> choices = new ArrayList<>();
        for (int place = candidates.next(line, 0); place < size; place = candidates.next(line, place + 1)) {
            choices.add(new Square(remainder.row(row(line, place)), remainder.column(col(line, place))));
        }
        return choices;
    }

    /** Starts again from the empty board, keeping what it has learnt, and meets at most {@code effort} dead ends. */
    Stop find(long effort, RandomGenerator random, Budget budget) {
        return search(true, effort, random::nextInt, budget);
    }

    /** The solution, after {@link Stop#FOUND}. */
    Placement solution() {
        int[] columns = new int[size];
        for (int frame = 0; frame < size; frame++) {
            columns[row(lines[frame], places[frame])] = remainder.column(col(lines[frame], places[frame]));
        }
        return remainder.complete(row -> columns[row]);
    }

    private Stop search(boolean firstOnly, long effort, IntUnaryOperator startingPlace, Budget budget) {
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
            } else if (descend(startingPlace)) {
                continue;
            } else if (++deadEnds > effort) {
                return Stop.OUT_OF_EFFORT;
            }
            if (!backtrack()) {
                return Stop.EXHAUSTED;
            }
        }
    }

    /** Puts a queen on the tightest line, unless that has no candidate. */
    private boolean descend(IntUnaryOperator startingPlace) {
        int line = candidates.tightestLine(ease);
        int first = candidates.next(line, 0);
        if (first == size) {
            failures[line] = Math.min(failures[line] + 1, Integer.MAX_VALUE - 1);
            ease[line] = 1f / (1 + failures[line]);
            return false;
        }
        int place = candidates.next(line, startingPlace.applyAsInt(size));
        lines[depth] = line;
        starts[depth] = place == size ? first : place;
        put(starts[depth]);
        return true;
    }

    /** Moves the latest queen that can move to its next place, and lifts those after it. */
    private boolean backtrack() {
        while (depth > 0) {
            lift();
            int place = candidates.next(lines[depth], places[depth] + 1);
            place = place == size ? candidates.next(lines[depth], 0) : place;
            if (place != starts[depth]) {
                put(place);
                return true;
            }
        }
        return false;
    }

    private void put(int place) {
        places[depth] = place;
        candidates.put(row(lines[depth], place), col(lines[depth], place));
        depth++;
    }

    private void lift() {
        depth--;
        candidates.lift(row(lines[depth], places[depth]), col(lines[depth], places[depth]));
    }

    private int row(int line, int place) {
        return line < size ? line : place;
    }

    private int col(int line, int place) {
        return line < size ? place : line - size;
    }
}
