package dev.boardwalk.domain.queens.count;

import java.util.Arrays;

/**
 * A growing list of ways to fill the top or the bottom half of an N-Queens board. Each is stored only as its
 * <em>mask</em>, which has a bit for each of its queens' diagonals that reaches the other half. That is all that
 * {@link HalfJoin} needs to tell whether a top and a bottom on different columns fit together.
 */
final class HalfMasks {
    /** Room is made for the pairs of this many masks at a time, since most pairs clash and need none. */
    private static final int FEW_AT_A_TIME = 16;

    private long[] masks = new long[1 << 10];
    private int size;

    long[] masks() {
        return masks;
    }

    int size() {
        return size;
    }

    /** Returns the OR of all the masks. */
    long union() {
        long[] list = masks;
        long union = 0;
        for (int i = 0; i < size; i++) {
            union |= list[i];
        }
        return union;
    }

    void clear() {
        size = 0;
    }

    /**
     * Combines two neighbouring quadrants into halves. Each placement of one table on {@code oneRows} is paired with
     * each placement of the other on {@code otherRows}, and the pair is added if it shares no diagonal.
     */
    void addPairs(JoinLoops loops, Quadrant.Table one, int oneRows, Quadrant.Table other, int otherRows) {
        int oneFrom = one.start()[oneRows];
        int oneTo = one.start()[oneRows + 1];
        int otherFrom = other.start()[otherRows];
        int otherTo = other.start()[otherRows + 1];
        if (oneTo - oneFrom > otherTo - otherFrom) {
            addPairs(loops, other.masks(), otherFrom, otherTo, one.masks(), oneFrom, oneTo);
        } else {
            addPairs(loops, one.masks(), oneFrom, oneTo, other.masks(), otherFrom, otherTo);
        }
    }

    private void addPairs(JoinLoops loops, long[] few, int fewFrom, int fewTo, long[] many, int manyFrom, int manyTo) {
        for (int from = fewFrom; from < fewTo; from += FEW_AT_A_TIME) {
            int to = Math.min(fewTo, from + FEW_AT_A_TIME);
            int room = size + (to - from) * (manyTo - manyFrom) + JoinLoops.PADDING;
            if (room > masks.length) {
                masks = Arrays.copyOf(masks, room * 3 / 2);
            }
            size = loops.appendUnions(few, from, to, many, manyFrom, manyTo, masks, size);
        }
    }

    /** Filters the masks from index {@code from} on, keeping those for which {@code (mask & bits) == value}. */
    void keepMatching(JoinLoops loops, int from, long bits, long value) {
        size = from + loops.copyMatching(masks, from, size - from, bits, value, from);
    }
}
