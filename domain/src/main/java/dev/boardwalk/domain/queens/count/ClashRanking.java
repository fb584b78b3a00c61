package dev.boardwalk.domain.queens.count;

/**
 * Ranks the bits on which two lists of bit masks <em>clash</em> most, which means that a mask of each list has the bit.
 * {@link DisjointPairs} splits the lists on those bits, in that order. If 6 masks in 10 of one list have a bit, and 5 in
 * 10 of the other, then 30 pairs in 100 clash on it. The shares are estimated from samples.
 *
 * <p>A <em>ranking</em> is a long with one byte for each of the best bits, lowest byte first. The byte is the bit's
 * number plus one, so a ranking that has been used up is 0.
 */
final class ClashRanking {
    static final long NONE = 0;

    private static final int FEWEST_SAMPLES = 64;
    private static final int MOST_SAMPLES = 255;
    private static final long LOW_BIT_OF_EACH_BYTE = 0x0101010101010101L;

    private final long[] oneTally = new long[Byte.SIZE];
    private final long[] otherTally = new long[Byte.SIZE];

    static long best(long ranking) {
        return 1L << ((ranking & 0xFF) - 1);
    }

    static long withoutBest(long ranking) {
        return ranking >>> Byte.SIZE;
    }

    /** Ranks up to eight of the {@code live} bits, for two ranges of {@code masks}. */
    long of(long[] masks, int one, int oneSize, int other, int otherSize, long live) {
        tally(masks, one, oneSize, oneTally);
        tally(masks, other, otherSize, otherTally);
        long ranking = NONE;
        long unranked = live;
        for (int place = 0; place < Long.BYTES && unranked != 0; place++) {
            int bit = mostShared(unranked);
            ranking |= (bit + 1L) << (place * Byte.SIZE);
            unranked &= ~(1L << bit);
        }
        return ranking;
    }

    private int mostShared(long candidates) {
        int best = 0;
        for (long bits = candidates; bits != 0; bits &= bits - 1) {
            int bit = Long.numberOfTrailingZeros(bits);
            int shift = bit & -Byte.SIZE;
            int clashes = (int) (oneTally[bit & 7] >>> shift & 0xFF) * (int) (otherTally[bit & 7] >>> shift & 0xFF);
            best = Math.max(best, clashes * Long.SIZE + bit);
        }
        return best % Long.SIZE;
    }

    /**
     * Counts how many masks of a sample have each bit. The counters are bytes, packed eight to a word so that one
     * addition updates eight of them. The counter for bit {@code 8k + i} is byte k of word i.
     */
    private static void tally(long[] masks, int from, int size, long[] tally) {
        int samples = Math.max(FEWEST_SAMPLES, Math.min(MOST_SAMPLES, size / 16));
        int step = size / samples;
        for (int i = 0; i < Byte.SIZE; i++) {
            long counters = 0;
            for (int sample = 0; sample < samples; sample++) {
                counters += masks[from + sample * step] >>> i & LOW_BIT_OF_EACH_BYTE;
            }
            tally[i] = counters;
        }
    }
}
