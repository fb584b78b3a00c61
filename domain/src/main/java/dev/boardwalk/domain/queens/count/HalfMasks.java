package dev.boardwalk.domain.queens.count;

import java.util.Arrays;

/**
 * A growing list of ways to fill half a board. Each is stored only as its mask of diagonals, which is all that the join
 * needs.
 */
final class HalfMasks {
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
    void addPairs(Quadrant.Table one, int oneRows, Quadrant.Table other, int otherRows) {
        int oneFrom = one.start()[oneRows];
        int oneTo = one.start()[oneRows + 1];
        int otherFrom = other.start()[otherRows];
        int otherTo = other.start()[otherRows + 1];
        if (oneTo - oneFrom > otherTo - otherFrom) {
            addPairs(other.masks(), otherFrom, otherTo, one.masks(), oneFrom, oneTo);
        } else {
            addPairs(one.masks(), oneFrom, oneTo, other.masks(), otherFrom, otherTo);
        }
    }

    private void addPairs(long[] few, int fewFrom, int fewTo, long[] many, int manyFrom, int manyTo) {
        for (int i = fewFrom; i < fewTo; i++) {
            if (size + manyTo - manyFrom > masks.length) {
                masks = Arrays.copyOf(masks, (size + manyTo - manyFrom) * 3 / 2);
            }
            long[] out = masks;
            long first = few[i];
            int end = size;
            for (int j = manyFrom; j < manyTo; j++) {
                out[end] = first | many[j];
                end += isZero(first & many[j]);
            }
            size = end;
        }
    }

    /** Filters the masks from index {@code from} on, keeping those for which {@code (mask & bits) == value}. */
    void keepMatching(int from, long bits, long value) {
        int end = from;
        for (int i = from; i < size; i++) {
            masks[end] = masks[i];
            end += isZero((masks[i] & bits) ^ value);
        }
        size = end;
    }

    /**
     * Returns 1 for zero and 0 for a positive value, without a branch. A filtering loop writes every mask, and then
     * moves the end of its list on by this result. An {@code if} would be slower, because the processor would
     * mispredict it too often.
     */
    static int isZero(long value) {
        return (int) ((value - 1) >>> 63);
    }
}
