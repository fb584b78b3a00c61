package dev.boardwalk.domain.queens.count;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;

/**
 * Counts the pairs of masks, one from each of two lists, that have no bit in common.
 *
 * <p>It picks the bit on which the lists clash most and splits the shorter list by it. The part that has the bit
 * need only meet those masks of the other list that lack it, which saves about three pairs in ten at each level.
 * When the shorter list fits a {@link TransposedBlock}, that does the rest, 64 pairs to a word.
 */
final class DisjointPairs {
    private static final int FEWEST_SAMPLES = 48;
    private static final int MOST_SAMPLES = 255;
    private static final int FEW_PAIRS = 1000;
    private static final long LOW_BIT_OF_EACH_BYTE = 0x0101010101010101L;

    private final TransposedBlock block = new TransposedBlock();
    private final MaskCompressor compressor = new MaskCompressor();
    private final long[] shortTally = new long[Byte.SIZE];
    private final long[] longTally = new long[Byte.SIZE];
    /** All lists that are in use, as a stack. */
    private long[] stack = new long[1 << 14];

    /** The lists still to be met. Each level of splitting leaves one waiting and uses up a bit. */
    private final Deque<ListPair> waiting = new ArrayDeque<>();

    /** Two lists on the stack, in which only the {@code live} bits can clash. The stack is free from {@code free} on. */
    private record ListPair(int shorter, int shortSize, int longer, int longSize, long live, int free) {
        static ListPair of(int one, int oneSize, int other, int otherSize, long live, int free) {
            return oneSize <= otherSize
                    ? new ListPair(one, oneSize, other, otherSize, live, free)
                    : new ListPair(other, otherSize, one, oneSize, live, free);
        }
    }

    /**
     * One long loop in place of a recursion. The JIT would inline a recursion into itself and into every caller, and
     * spend seconds on that while the count runs in slow code.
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
            } else if (shortSize <= TransposedBlock.capacity(live)) {
                pairs += block.count(stack, shorter, shortSize, longer, longSize, live);
            } else if (live > TransposedBlock.NARROW_BITS && Long.bitCount(live) <= TransposedBlock.NARROW) {
                long compressedLive = compressor.prepare(live);
                compressor.apply(stack, shorter, shortSize, live);
                compressor.apply(stack, longer, longSize, live);
                waiting.push(new ListPair(shorter, shortSize, longer, longSize, compressedLive, free));
            } else {
                int bit = mostSharedBit(shorter, shortSize, longer, longSize, live);
                reserve(free + longSize);
                int without = partition(stack, shorter, shortSize, bit, free);
                int lacking = copyWithoutBit(stack, longer, longSize, bit, free);
                long rest = live & ~(1L << bit);
                waiting.push(new ListPair(shorter, without, longer, longSize, rest, free));
                waiting.push(ListPair.of(shorter + without, shortSize - without, free, lacking, rest, free + lacking));
            }
        }
        return pairs;
    }

    /** The bit that most pairs share, judged from samples. */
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

    /** Counts each bit over a sample, eight counters to a word: bit {@code 8k + i} in byte k of word i. */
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

    /** Moves the masks without the bit to the front, and returns how many they are. */
    private static int partition(long[] masks, int from, int size, int bit, int scratch) {
        int without = from;
        int with = scratch;
        for (int i = from; i < from + size; i++) {
            long mask = masks[i];
            int has = (int) (mask >>> bit) & 1;
            masks[without] = mask;
            masks[with] = mask;
            with += has;
            without += 1 - has;
        }
        System.arraycopy(masks, scratch, masks, without, with - scratch);
        return without - from;
    }

    /** Copies the masks without the bit, and returns how many they are. */
    private static int copyWithoutBit(long[] masks, int from, int size, int bit, int to) {
        int end = to;
        for (int i = from; i < from + size; i++) {
            long mask = masks[i];
            masks[end] = mask;
            end += (int) (~mask >>> bit) & 1;
        }
        return end - to;
    }

    private static long countOneByOne(long[] masks, int shorter, int shortSize, int longer, int longSize) {
        int pairs = 0;
        for (int i = shorter; i < shorter + shortSize; i++) {
            for (int j = longer; j < longer + longSize; j++) {
                pairs += HalfMasks.isZero(masks[i] & masks[j]);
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
