package dev.boardwalk.domain.deduction;

import java.util.Arrays;

/**
 * A position in the form that the {@link CountingRules} need. Unlike a {@link Position}, it changes as they work, which makes them
 * fast enough for a search.
 *
 * <p>A <em>line</em> is a row or a column, and has the number of its unit: first the N rows, then the N columns. The open squares
 * of a line are the bits of an {@code int}. A square is {@code 32 * row + col}, so that a subtraction shows whether two touch.
 */
final class PositionBits {
    static final int ROW = Integer.SIZE;

    private final UnitTable table;
    private final int size;
    private final int[][] regionLines;
    private final int[] open;
    private final int[] queens;
    private final int[] missing;

    /** Which units have changed since they were last looked at. */
    private final boolean[] changed;

    private boolean hasFailed;

    PositionBits(Position position) {
        table = position.table();
        size = table.size();
        regionLines = table.regionLines();
        open = new int[2 * size];
        queens = new int[size];
        missing = new int[table.unitCount()];
        Arrays.setAll(missing, position::queensMissing);
        changed = new boolean[missing.length];
        Arrays.fill(changed, true);
        for (int index = position.open().first();
                index >= 0;
                index = position.open().after(index)) {
            open[index / size] |= 1 << (index % size);
            open[size + index % size] |= 1 << (index / size);
        }
        for (int index = position.queens().first();
                index >= 0;
                index = position.queens().after(index)) {
            queens[index / size] |= 1 << (index % size);
        }
    }

    PositionBits(PositionBits other) {
        table = other.table;
        size = other.size;
        regionLines = other.regionLines;
        open = other.open.clone();
        queens = other.queens.clone();
        missing = other.missing.clone();
        changed = other.changed.clone();
    }

    static boolean touch(int one, int other) {
        int distance = one - other + ROW + 1;
        return distance >= 0 && distance <= 2 * ROW + 2 && distance % ROW <= 2;
    }

    /** How many queens fit on these squares of a line. For two adjacent lines, it is the number of 2x2 blocks that cover both. */
    static int room(int squares) {
        int count = 0;
        for (int rest = squares; rest != 0; rest &= ~(3 * Integer.lowestOneBit(rest))) {
            count++;
        }
        return count;
    }

    UnitTable table() {
        return table;
    }

    int size() {
        return size;
    }

    int open(int line) {
        return open[line];
    }

    /** The open squares that a unit has in a line. Unless the unit is a region, the line must be a row. */
    int open(int unit, int line) {
        if (unit >= 2 * size) {
            return open[line] & regionLines[unit - 2 * size][line];
        }
        return unit >= size ? open[line] & 1 << (unit - size) : unit == line ? open[line] : 0;
    }

    int openCount(int unit) {
        if (unit < 2 * size) {
            return Integer.bitCount(open[unit]);
        }
        int count = 0;
        for (int row = 0; row < size; row++) {
            count += Integer.bitCount(open(unit, row));
        }
        return count;
    }

    int missing(int unit) {
        return missing[unit];
    }

    /** The square's index in reading order, as a {@link Position} has it. */
    int indexOf(int square) {
        return square / ROW * size + square % ROW;
    }

    int unitAt(int kind, int square) {
        return table.unitAt(kind, indexOf(square));
    }

    boolean isOpen(int square) {
        return (open[square / ROW] >> (square % ROW) & 1) != 0;
    }

    void ruleOut(int square) {
        if (isOpen(square)) {
            open[square / ROW] &= ~(1 << (square % ROW));
            open[size + square % ROW] &= ~(1 << (square / ROW));
            for (int kind = 0; kind < table.kindCount(); kind++) {
                changed[unitAt(kind, square)] = true;
            }
        }
    }

    private void ruleOut(int row, int columns) {
        for (int rest = columns & open[row]; rest != 0; rest &= rest - 1) {
            ruleOut(row * ROW + Integer.numberOfTrailingZeros(rest));
        }
    }

    void place(int square) {
        int row = square / ROW;
        int column = 1 << (square % ROW);
        if (!isOpen(square)) {
            hasFailed |= (queens[row] & column) == 0;
            return;
        }
        queens[row] |= column;
        for (int near = Math.max(0, row - 1); near <= Math.min(size - 1, row + 1); near++) {
            ruleOut(near, column << 1 | column | column >> 1);
        }
        for (int kind = 0; kind < table.kindCount(); kind++) {
            int unit = unitAt(kind, square);
            missing[unit]--;
            // A unit that crosses this one has less room now, although it may have lost no square.
            for (int other = 0; other < size; other++) {
                for (int rest = open(unit, other); rest != 0; rest &= rest - 1) {
                    int left = other * ROW + Integer.numberOfTrailingZeros(rest);
                    if (missing[unit] == 0) {
                        ruleOut(left);
                    } else {
                        for (int crossing = 0; crossing < table.kindCount(); crossing++) {
                            changed[unitAt(crossing, left)] = true;
                        }
                    }
                }
            }
        }
    }

    /** Returns a unit that has changed, and forgets that it has. It is -1 if there is none. */
    int takeChangedUnit() {
        for (int unit = changed.length - 1; unit >= 0; unit--) {
            if (changed[unit]) {
                changed[unit] = false;
                return unit;
            }
        }
        return -1;
    }

    void fail() {
        hasFailed = true;
    }

    /** Whether it is known that there is no solution. */
    boolean hasFailed() {
        return hasFailed;
    }

    /** Carries what has been found over to the position that this began as. */
    Position addedTo(Position start) {
        Position position = start;
        SquareSet.Builder closed = new SquareSet.Builder(size);
        for (int index = 0; index < size * size; index++) {
            if (!hasFailed
                    && (queens[index / size] >> (index % size) & 1) != 0
                    && !start.queens().contains(index)) {
                position = position.withQueen(index);
            }
            if (hasFailed || (open[index / size] >> (index % size) & 1) == 0) {
                closed.add(index);
            }
        }
        return position.without(closed.build());
    }
}
