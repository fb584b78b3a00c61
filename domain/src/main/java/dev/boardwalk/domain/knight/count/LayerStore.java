package dev.boardwalk.domain.knight.count;

import java.util.Optional;

/**
 * Keeps the states of a {@link TourCount} outside the heap. A <em>layer</em> is all the states after one step of the
 * count, and comes in numbered <em>pages</em> of 64-bit words. The store holds one whole layer, which is read while the
 * next is written. Several threads may read and write at once.
 */
public interface LayerStore {
    /**
     * What a count must know about a layer to go on from it.
     *
     * @param steps the number of steps that led to the layer
     * @param limbs the number of words in each of its counts, when they are unpacked
     * @param topLimbs the OR of the highest of those words
     * @param unpackedBytes what all its pages take when they are unpacked
     */
    record Summary(int steps, int limbs, long topLimbs, long unpackedBytes) {}

    /** Describes the whole layer that the store holds, if it holds one. */
    Optional<Summary> saved();

    /** Returns a page of the whole layer. It is absent if it was never written. */
    Optional<long[]> read(int page);

    /** Adds a page to the next layer. */
    void write(int page, long[] words);

    /** Makes the pages written since the last call the whole layer, in place of the one before. */
    void commit(Summary summary);
}
