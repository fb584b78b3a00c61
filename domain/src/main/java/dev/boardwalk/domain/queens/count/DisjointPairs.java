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
    private static final int FEW_PAIRS = 1000;

    /**
     * The parts of two lists clash on nearly the same bits as the whole, so they keep its ranking. Only for a list of this
     * size does a new one save more than it costs.
     */
    private static final int WORTH_RANKING_AGAIN = 16_000;

    private final JoinLoops loops;
    private final MaskCompressor compressor = new MaskCompressor();
    private final ClashRanking rankings = new ClashRanking();
    private final HalfMasks none = new HalfMasks();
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
     * @param ranking the {@link ClashRanking} of the bits to split on, if they have been ranked
     * @param free the index from which the stack is unused
     */
    private record ListPair(int shorter, int shortSize, int longer, int longSize, long live, long ranking, int free) {
        static ListPair of(int one, int oneSize, int other, int otherSize, long live, long ranking, int free) {
            return oneSize <= otherSize
                    ? new ListPair(one, oneSize, other, otherSize, live, ranking, free)
                    : new ListPair(other, otherSize, one, oneSize, live, ranking, free);
        }
    }

    DisjointPairs(JoinLoops loops) {
        this.loops = loops;
    }

    /** Returns the number of disjoint pairs. */
    long count(HalfMasks one, HalfMasks other) {
        return weighTogether(one, none, other, none) / 2;
    }

    /** Returns the sum of the disjoint pairs' {@linkplain TiedMasks weights}, for two lists with some tied masks each. */
    long weigh(HalfMasks one, HalfMasks oneTied, HalfMasks other, HalfMasks otherTied) {
        return loops.weighsTies()
                ? weighTogether(one, oneTied, other, otherTied)
                : 2 * count(one, other) + count(one, otherTied) + count(oneTied, other) + count(oneTied, otherTied);
    }

    /**
     * This is one long loop instead of a recursion, because the JIT compiler would inline a recursion into itself and
     * into every caller. That would take it seconds, during which the count would run in slow code.
     */
    private long weighTogether(HalfMasks one, HalfMasks oneTied, HalfMasks other, HalfMasks otherTied) {
        int oneSize = one.size() + oneTied.size();
        int otherSize = other.size() + otherTied.size();
        if (oneSize == 0 || otherSize == 0) {
            return 0;
        }
        int end = oneSize + otherSize;
        reserve(end);
        long sharedBits = putOnTheStack(one, oneTied, 0) & putOnTheStack(other, otherTied, oneSize);
        waiting.push(ListPair.of(0, oneSize, oneSize, otherSize, sharedBits, ClashRanking.NONE, end));
        long pairs = 0;
        while (!waiting.isEmpty()) {
            ListPair next = waiting.pop();
            int shorter = next.shorter();
            int shortSize = next.shortSize();
            int longer = next.longer();
            int longSize = next.longSize();
            long live = next.live();
            int free = next.free();
            if (live == 0 || (long) shortSize * longSize <= FEW_PAIRS) {
                int shortUntied = TiedMasks.untied(stack, shorter, shortSize);
                int longUntied = TiedMasks.untied(stack, longer, longSize);
                pairs += countOneByOne(shorter, shortSize, longer, longSize, live)
                        + countOneByOne(shorter, shortUntied, longer, longUntied, live);
            } else if (shortSize <= loops.blockCapacity(live)
                    && TiedMasks.placesInABlock(stack, shorter, shortSize) <= loops.blockCapacity(live)) {
                pairs += loops.weighAgainstBlock(stack, shorter, shortSize, longer, longSize, live);
            } else if (loops.prefersNarrowMasks()
                    && live > TransposedBlock.NARROW_BITS
                    && Long.bitCount(live) <= TransposedBlock.NARROW) {
                long compressedLive = compressor.prepare(live);
                compressor.apply(stack, shorter, shortSize, live);
                compressor.apply(stack, longer, longSize, live);
                waiting.push(
                        new ListPair(shorter, shortSize, longer, longSize, compressedLive, ClashRanking.NONE, free));
            } else {
                long ranking = next.ranking() == ClashRanking.NONE || longSize >= WORTH_RANKING_AGAIN
                        ? rankings.of(stack, shorter, shortSize, longer, longSize, live)
                        : next.ranking();
                long bit = ClashRanking.best(ranking);
                long nextBits = ClashRanking.withoutBest(ranking);
                reserve(free + shortSize + longSize);
                int with = loops.copyMatching(stack, shorter, shortSize, bit, bit, free);
                int without = loops.copyMatching(stack, shorter, shortSize, bit, 0, shorter);
                int lacking = loops.copyMatching(stack, longer, longSize, bit, 0, free + with);
                long rest = live & ~bit;
                waiting.push(new ListPair(shorter, without, longer, longSize, rest, nextBits, free));
                waiting.push(ListPair.of(free, with, free + with, lacking, rest, nextBits, free + with + lacking));
            }
        }
        return pairs;
    }

    /** Copies a list to an index, with its tied masks last. Returns the OR of all its masks. */
    private long putOnTheStack(HalfMasks untied, HalfMasks tied, int at) {
        System.arraycopy(untied.masks(), 0, stack, at, untied.size());
        for (int i = 0; i < tied.size(); i++) {
            stack[at + untied.size() + i] = tied.masks()[i] | TiedMasks.BIT;
        }
        return untied.union() | tied.union();
    }

    private long countOneByOne(int shorter, int shortSize, int longer, int longSize, long live) {
        if (live == 0) {
            return (long) shortSize * longSize;
        }
        long[] masks = stack;
        int pairs = 0;
        for (int i = shorter; i < shorter + shortSize; i++) {
            for (int j = longer; j < longer + longSize; j++) {
                pairs += ScalarLoops.isZero(masks[i] & masks[j] & live);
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
