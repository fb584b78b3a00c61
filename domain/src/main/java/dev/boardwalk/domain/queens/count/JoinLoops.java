package dev.boardwalk.domain.queens.count;

/**
 * The innermost loops of {@link HalfJoin}, in which an N-Queens count spends nearly all its time. Each thread has its
 * own. All ranges run from their first index up to, but not including, their last.
 *
 * <p>A <em>mask</em> has a bit for each diagonal that some queens use. Two masks are <em>disjoint</em> if they share no
 * bit, and otherwise <em>clash</em>. A <em>block</em> is a short list of masks, its <em>members</em>, stored so that
 * another mask, a <em>probe</em>, can be compared with all of them at once.
 */
interface JoinLoops {
    /** A loop may read or write this many places past the end of a list, so lists leave them spare. */
    int PADDING = 8;

    /**
     * Pairs each mask of one range with each of another. For each pair that is disjoint, it appends the union to
     * {@code out}, whose list ends at {@code end}. Returns the new end.
     */
    int appendUnions(long[] few, int fewFrom, int fewTo, long[] many, int manyFrom, int manyTo, long[] out, int end);

    /**
     * Copies the masks for which {@code (mask & bits) == value} to index {@code to}, and returns their number. The
     * index may be that of the list itself.
     */
    int copyMatching(long[] masks, int from, int size, long bits, long value, int to);

    /** The most members that a block can have, if only the {@code live} bits can clash. */
    int blockCapacity(long live);

    /** Whether blocks are faster once a {@link MaskCompressor} has packed the masks into 32 bits. */
    boolean prefersNarrowMasks();

    /** Whether the lists that {@link #weighAgainstBlock} gets may have {@linkplain TiedMasks tied masks}. */
    boolean weighsTies();

    /**
     * Adds up the {@linkplain TiedMasks weights} of the disjoint pairs between two ranges of {@code masks}: {@code size}
     * members from index {@code members}, which must fit a block, and {@code probeCount} probes from index {@code probes}.
     */
    long weighAgainstBlock(long[] masks, int members, int size, int probes, int probeCount, long live);
}
