package dev.boardwalk.domain.regions;

import java.math.BigInteger;
import java.util.Arrays;

/**
 * The states that {@link RegionCounter} reaches with some number of rows. A state is a set of used columns and a set of
 * used regions. For each of its columns, it has the number of placements whose last queen stands there.
 *
 * <p>There are millions of states, so they lie in arrays, in the order of their arrival, and a hash table with linear
 * probing finds them. A count is at most 26!, which needs 89 bits, so it is kept in two words.
 */
final class RowStates {
    private static final int FIRST_CAPACITY = 64;

    /** Growing past this would take seconds, in which no time limit is watched. */
    private static final int LARGEST_CAPACITY = 1 << 22;

    /** The low word leaves room for the sum of 26 of its kind. */
    private static final int LOW_BITS = 58;

    private final int rows;
    private final long mostBytes;

    /** Each state has its regions in the upper half and its columns in the lower, as bits. */
    private long[] states = new long[FIRST_CAPACITY];

    /** Each state has a low and a high word for each of its columns, from the left. */
    private long[] counts;

    /** Each slot holds the index of a state plus one, or zero if it is empty. */
    private int[] slots = new int[2 * FIRST_CAPACITY];

    private int size;

    /** With no rows, it holds the state of the empty board. Otherwise it starts empty. */
    RowStates(int rows, long mostBytes) {
        this.rows = rows;
        this.mostBytes = mostBytes;
        counts = new long[2 * rows * FIRST_CAPACITY];
        size = rows == 0 ? 1 : 0;
    }

    int size() {
        return size;
    }

    int columns(int index) {
        return (int) states[index];
    }

    int regions(int index) {
        return (int) (states[index] >>> Integer.SIZE);
    }

    long bytes() {
        return (long) Long.BYTES * (states.length + counts.length) + (long) Integer.BYTES * slots.length;
    }

    /** Whether the table may not grow, and lacks the room for all that can follow from one more state. */
    boolean isFull() {
        return size + Integer.SIZE > states.length && (states.length == LARGEST_CAPACITY || 2 * bytes() > mostBytes);
    }

    /** Records the placements that add a queen to those of a state of the row above, without touching its last queen. */
    void extend(RowStates above, int index, int col, int region) {
        int columns = above.columns(index);
        long low = above.rows == 0 ? 1 : 0;
        long high = 0;
        int at = 2 * above.rows * index;
        for (int rest = columns; rest != 0; rest &= rest - 1, at += 2) {
            if (Math.abs(Integer.numberOfTrailingZeros(rest) - col) > 1) {
                low += above.counts[at];
                high += above.counts[at + 1];
            }
        }
        if (low != 0 || high != 0) {
            // Taking the queen away again gives just one state, so each count is set only once.
            int state = indexOf(above.states[index] | 1L << (Integer.SIZE + region) | 1L << col);
            int to = 2 * (rows * state + Integer.bitCount(columns & ((1 << col) - 1)));
            counts[to] = low & ((1L << LOW_BITS) - 1);
            counts[to + 1] = high + (low >>> LOW_BITS);
        }
    }

    /** Returns the number of placements in all states. */
    BigInteger total() {
        BigInteger total = BigInteger.ZERO;
        for (int at = 0; at < 2 * rows * size; at += 2) {
            total = total.add(BigInteger.valueOf(counts[at + 1]).shiftLeft(LOW_BITS))
                    .add(BigInteger.valueOf(counts[at]));
        }
        return total;
    }

    /** Returns the index of a state, and adds the state if it is new. */
    private int indexOf(long state) {
        if (size == states.length) {
            grow();
        }
        int slot = slotOf(state);
        if (slots[slot] == 0) {
            states[size++] = state;
            slots[slot] = size;
        }
        return slots[slot] - 1;
    }

    private int slotOf(long state) {
        int slot = (int) ((state * 0x9E3779B97F4A7C15L) >>> Long.numberOfLeadingZeros(slots.length - 1));
        while (slots[slot] != 0 && states[slots[slot] - 1] != state) {
            slot = (slot + 1) & (slots.length - 1);
        }
        return slot;
    }

    private void grow() {
        states = Arrays.copyOf(states, 2 * states.length);
        counts = Arrays.copyOf(counts, 2 * counts.length);
        slots = new int[2 * slots.length];
        for (int index = 0; index < size; index++) {
            slots[slotOf(states[index])] = index + 1;
        }
    }
}
