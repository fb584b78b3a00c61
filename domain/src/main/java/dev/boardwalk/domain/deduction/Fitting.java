package dev.boardwalk.domain.deduction;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Works out what all the ways to fit some queens onto some squares have in common. Two queens in a region of 1x3, for example, must
 * stand at its ends, and rule out all the squares around it.
 *
 * <p>It finds one way by backtracking. Only the squares which that way uses or rules out can be common to all. For each of them, it
 * looks for a way that proves otherwise.
 */
final class Fitting {
    private static final int MOST_SQUARES = PositionBits.ROW * PositionBits.ROW;

    private final int[] squares = new int[MOST_SQUARES];
    private final int[] chosen = new int[MOST_SQUARES];

    /** For each row, the squares that are known to be possible, as bits. */
    private final int[] possible = new int[PositionBits.ROW];

    private final int[] candidates = new int[PositionBits.ROW];
    private final int[] members = new int[PositionBits.ROW];

    /** How many of the chosen queens each unit has. */
    private final int[] used = new int[3 * PositionBits.ROW];

    private int count;
    private int chosenCount;
    private List<Integer> needed = List.of();
    private List<Integer> out = List.of();

    /** The squares that every way uses. */
    List<Integer> needed() {
        return needed;
    }

    /** The squares that every way rules out. If there is no way at all, they are all that were given. */
    List<Integer> out() {
        return out;
    }

    /**
     * Fits exactly so many queens onto some of a unit's open squares, and returns whether there is a way.
     *
     * @param rows the rows whose squares count, as bits. {@code columns} is the same for the columns
     */
    boolean fit(PositionBits bits, int unit, int rows, int columns, int queens) {
        count = 0;
        needed = List.of();
        out = List.of();
        for (int row = 0; row < bits.size(); row++) {
            members[row] = (rows >> row & 1) == 0 ? 0 : bits.open(unit, row) & columns;
            possible[row] = 0;
            candidates[row] = members[row];
            for (int rest = members[row]; rest != 0; rest &= rest - 1) {
                squares[count++] = row * PositionBits.ROW + Integer.numberOfTrailingZeros(rest);
            }
        }
        if (queens == 0 || !extend(bits, 0, queens, -1)) {
            out = count == 0 ? out : Arrays.stream(squares, 0, count).boxed().toList();
            return queens == 0;
        }
        int[] way = Arrays.copyOf(chosen, queens);
        addRuledOut(bits, way);
        for (int square : way) {
            possible[square / PositionBits.ROW] |= 1 << (square % PositionBits.ROW);
        }
        for (int square : way) {
            needed = extend(bits, 0, queens, square) ? needed : with(needed, square);
        }
        for (int row = 0; row < bits.size(); row++) {
            for (int rest = candidates[row]; rest != 0; rest &= rest - 1) {
                int column = Integer.lowestOneBit(rest);
                if ((possible[row] & column) == 0) {
                    tryQueenOn(
                            bits,
                            row * PositionBits.ROW + Integer.numberOfTrailingZeros(rest),
                            (members[row] & column) != 0,
                            queens);
                }
            }
        }
        return true;
    }

    /** Makes candidates of the open squares that a way's queens touch, and of the rest of each unit that they fill. */
    private void addRuledOut(PositionBits bits, int[] way) {
        for (int square : way) {
            choose(bits, square, 1);
        }
        for (int square : way) {
            int column = 1 << (square % PositionBits.ROW);
            for (int row = Math.max(0, square / PositionBits.ROW - 1);
                    row <= Math.min(bits.size() - 1, square / PositionBits.ROW + 1);
                    row++) {
                candidates[row] |= bits.open(row) & (column << 1 | column | column >> 1);
            }
            for (int kind = 0; kind < bits.table().kindCount(); kind++) {
                int unit = bits.unitAt(kind, square);
                for (int row = 0; used[unit] == bits.missing(unit) && row < bits.size(); row++) {
                    candidates[row] |= bits.open(unit, row);
                }
            }
        }
        for (int square : way) {
            choose(bits, square, -1);
        }
    }

    private void tryQueenOn(PositionBits bits, int square, boolean isMember, int queens) {
        choose(bits, square, 1);
        boolean fits = extend(bits, 0, isMember ? queens - 1 : queens, -1);
        choose(bits, square, -1);
        out = fits ? out : with(out, square);
    }

    /** Whether so many more queens fit beside the chosen ones, from an index of the squares on. The way that is found stays in {@code chosen}. */
    private boolean extend(PositionBits bits, int from, int queens, int avoided) {
        if (queens == 0) {
            return true;
        }
        for (int index = from; index <= count - queens; index++) {
            int square = squares[index];
            if (square != avoided && isFree(bits, square)) {
                choose(bits, square, 1);
                boolean fits = extend(bits, index + 1, queens - 1, avoided);
                choose(bits, square, -1);
                if (fits) {
                    possible[square / PositionBits.ROW] |= 1 << (square % PositionBits.ROW);
                    return true;
                }
            }
        }
        return false;
    }

    private boolean isFree(PositionBits bits, int square) {
        for (int index = 0; index < chosenCount; index++) {
            if (PositionBits.touch(chosen[index], square)) {
                return false;
            }
        }
        for (int kind = 0; kind < bits.table().kindCount(); kind++) {
            int unit = bits.unitAt(kind, square);
            if (used[unit] == bits.missing(unit)) {
                return false;
            }
        }
        return true;
    }

    /** Adds a queen to the chosen ones with a change of 1, and takes the last one back with -1. */
    private void choose(PositionBits bits, int square, int change) {
        if (change > 0) {
            chosen[chosenCount] = square;
        }
        chosenCount += change;
        for (int kind = 0; kind < bits.table().kindCount(); kind++) {
            used[bits.unitAt(kind, square)] += change;
        }
    }

    private static List<Integer> with(List<Integer> list, int square) {
        List<Integer> longer = list.isEmpty() ? new ArrayList<>() : list;
        longer.add(square);
        return longer;
    }
}
