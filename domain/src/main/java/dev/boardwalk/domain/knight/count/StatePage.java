package dev.boardwalk.domain.knight.count;

/**
 * The states of a range of patterns, in a {@link StateLayer} of {@link TourCount}. A <em>state</em> stands for partial
 * knight's tours that can be completed in the same ways. Its <em>pattern</em> says how many moves each square just
 * ahead has, and its <em>pairing</em> says which of those squares are ends of the same path.
 *
 * @param starts for each of the page's patterns, the index in {@code states} where its states begin, followed by the
 *     index where the last ones end
 * @param states each state as its pairing, followed by the limbs of its count. The array may be longer than that.
 */
@SuppressWarnings("ArrayRecordComponent")
record StatePage(int[] starts, long[] states) {
    /** The number of words that the states take. */
    int length() {
        return starts[starts.length - 1];
    }

    long bytes() {
        return (long) Integer.BYTES * starts.length + (long) Long.BYTES * length();
    }
}
