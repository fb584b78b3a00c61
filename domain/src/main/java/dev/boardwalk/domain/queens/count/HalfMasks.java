package dev.boardwalk.domain.queens.count;

import java.util.Arrays;

/** A list of placements of half a board, each reduced to its mask of diagonals. */
final class HalfMasks {
    private long[] masks = new long[1 << 10];
    private int size;

    long[] masks() {
        return masks;
    }

    int size() {
        return size;
    }

    /** The bits that any mask has. */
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

    /** Adds each pair of placements, one from each table on its given rows, that share no diagonal. */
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

    /** Of the masks from {@code from} on, keeps those whose {@code bits} equal {@code value}. */
    void keepMatching(int from, long bits, long value) {
        int end = from;
        for (int i = from; i < size; i++) {
            masks[end] = masks[i];
            end += isZero((masks[i] & bits) ^ value);
        }
        size = end;
    }

    /**
     * 1 or 0, for a value that is not negative. Every candidate is written and this decides whether it stays, because
     * a branch would be mispredicted too often.
     */
    static int isZero(long value) {
        return (int) ((value - 1) >>> 63);
    }
}
