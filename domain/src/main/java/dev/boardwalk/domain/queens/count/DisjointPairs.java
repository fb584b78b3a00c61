package dev.boardwalk.domain.queens.count;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;

/**
 * Counts the pairs of bit masks, one from each of two lists, that have no bit in common. For example, 0011 and 0100 are
 * such a pair, but 0011 and 0110 <em>clash</em>. {@link HalfJoin} gives it the diagonals that the top halves and the
 * bottom halves of an N-Queens board use, so each pair is a solution.
 *
 * <p>The method is divide and conquer. It picks the bit on which the lists clash most, and splits the shorter list into
 * the masks that have the bit and those that lack it. The masks that have it are compared only with those masks of the
 * other list that lack it. When the shorter list fits a {@link TransposedBlock}, the block does the rest, and tests 64
 * pairs with each machine word.
 *
 * <p>The worst case still takes time proportional to the number of pairs, but on half boards each level of splitting
 * saves about three pairs in ten.
 */
final class DisjointPairs {
    private static final int FEWEST_SAMPLES = 48;
    private static final int MOST_SAMPLES = 255;
    private static final int FEW_PAIRS = 1000;
    private static final long LOW_BIT_OF_EACH_BYTE = 0x0101010101010101L;

    private final JoinLoops loops;
    private final MaskCompressor compressor = new MaskCompressor();
    private final long[] shortTally = new long[Byte.SIZE];
    private final long[] longTally = new long[Byte.SIZE];
    /** Holds all the lists that are in use, one after another. A new list goes on top. */
    private long[] stack = new long[1 << 14];

    /**
     * The pairs of lists that are still to be counted. They are few, because each split adds only one and uses up a
     * bit.
     */
    private final Deque<ListPair> waiting = new ArrayDeque<>();

    /**
     * Two lists whose disjoint pairs are to be counted. Each is given by its first index in the stack and its size.
     *
     * @param live the bits on which the lists can still clash; all other bits are ignored
     * @param free the index from which the stack is unused
     */
    private record ListPair(int shorter, int shortSize, int longer, int longSize, long live, int free) {
        static ListPair of(int one, int oneSize, int other, int otherSize, long live, int free) {
            return oneSize <= otherSize
                    ? new ListPair(one, oneSize, other, otherSize, live, free)
                    : new ListPair(other, otherSize, one, oneSize, live, free);
        }
    }

    DisjointPairs(JoinLoops loops) {
        this.loops = loops;
    }

    /**
     * Returns the number of disjoint pairs. This is one long loop instead of a recursion, because the JIT compiler
     * would inline a recursion into itself and into every caller. That would take it seconds, during which the count
     * would run in slow code.
     */
    long count(HalfMasks one, HalfMasks other) {
        int end = one.size() + other.size();
        reserve(end);
        System.arraycopy(one.masks(), 0, stack, 0, one.size());
        System.arraycopy(other.masks(), 0, stack, one.size(), other.size());
        waiting.push(ListPair.of(0, one.size(), one.size(), other.size(), one.union() & other.union(), end));
        long pairs = 0;
        while (!waiting.isEmpty()) {
            ListPair next = waiting.pop();
            int shorter = next.shorter();
            int shortSize = next.shortSize();
            int longer = next.longer();
            int longSize = next.longSize();
            long live = next.live();
            int free = next.free();
            if (live == 0) {
                pairs += (long) shortSize * longSize;
            } else if ((long) shortSize * longSize <= FEW_PAIRS) {
                pairs += countOneByOne(stack, shorter, shortSize, longer, longSize);
            } else if (shortSize <= loops.blockCapacity(live)) {
                pairs += loops.countAgainstBlock(stack, shorter, shortSize, longer, longSize, live);
            } else if (loops.prefersNarrowMasks()
                    && live > TransposedBlock.NARROW_BITS
                    && Long.bitCount(live) <= TransposedBlock.NARROW) {
                long compressedLive = compressor.prepare(live);
                compressor.apply(stack, shorter, shortSize, live);
                compressor.apply(stack, longer, longSize, live);
                waiting.push(new ListPair(shorter, shortSize, longer, longSize, compressedLive, free));
            } else {
                long bit = 1L << mostSharedBit(shorter, shortSize, longer, longSize, live);
                reserve(free + longSize);
                int without = loops.partition(stack, shorter, shortSize, bit, free);
                int lacking = loops.copyMatching(stack, longer, longSize, bit, 0, free);
                long rest = live & ~bit;
                waiting.push(new ListPair(shorter, without, longer, longSize, rest, free));
                waiting.push(ListPair.of(shorter + without, shortSize - without, free, lacking, rest, free + lacking));
            }
        }
        return pairs;
    }

    /** Estimates from samples which bit the most pairs share. */
    private int mostSharedBit(int shorter, int shortSize, int longer, int longSize, long live) {
        tally(stack, shorter, shortSize, shortTally);
        tally(stack, longer, longSize, longTally);
        int best = 0;
        for (long bits = live; bits != 0; bits &= bits - 1) {
            int bit = Long.numberOfTrailingZeros(bits);
            int shift = bit & -Byte.SIZE;
            int clashes = (int) (shortTally[bit & 7] >>> shift & 0xFF) * (int) (longTally[bit & 7] >>> shift & 0xFF);
            best = Math.max(best, clashes * Long.SIZE + bit);
        }
        return best % Long.SIZE;
    }

    /**
     * Counts how many masks of a sample have each bit. The counters are bytes, packed eight to a word so that one
     * addition updates eight of them. The counter for bit {@code 8k + i} is byte k of word i.
     */
    private static void tally(long[] masks, int from, int size, long[] tally) {
        int samples = Math.max(FEWEST_SAMPLES, Math.min(MOST_SAMPLES, size / 32));
        int step = size / samples;
        for (int i = 0; i < Byte.SIZE; i++) {
            long counters = 0;
            for (int sample = 0; sample < samples; sample++) {
                counters += masks[from + sample * step] >>> i & LOW_BIT_OF_EACH_BYTE;
            }
            tally[i] = counters;
        }
    }

    private static long countOneByOne(long[] masks, int shorter, int shortSize, int longer, int longSize) {
        int pairs = 0;
        for (int i = shorter; i < shorter + shortSize; i++) {
            for (int j = longer; j < longer + longSize; j++) {
                pairs += ScalarLoops.isZero(masks[i] & masks[j]);
            }
        }
        return pairs;
    }

    private void reserve(int size) {
        if (size > stack.length) {
            stack = Arrays.copyOf(stack, size + size / 4);
        }
    }
}
