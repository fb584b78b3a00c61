package dev.boardwalk.domain.knight.count;

import java.math.BigInteger;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * All the states after one step of the sweep by which {@link TourCount} counts knight's tours, each with the number of
 * ways to reach it. A <em>state</em> is what the sweep remembers of a partial tour. Its <em>pattern</em> says how many
 * moves each square just ahead has, and its <em>pairing</em> says which of those squares are ends of the same path.
 *
 * <p>The states are grouped by pattern. Consecutive patterns form a <em>page</em>, and different threads can build
 * different pages.
 *
 * <p>Counts can outgrow a long, so each is stored as <em>limbs</em>: digits in base 2^54, lowest first. Every count of
 * a layer has as many limbs as the largest may need.
 */
final class StateLayer {
    static final int PAGE_BITS = 14;
    static final int PAGE_SIZE = 1 << PAGE_BITS;
    /**
     * A count is the sum of fewer than 512 earlier ones. Limbs of this size can therefore be added up in a long, and
     * carried only when the sum is complete.
     */
    static final int LIMB_BITS = 54;

    private static final int HEADROOM = Long.SIZE - 1 - LIMB_BITS;

    private final @Nullable Page[] pages;
    private final int limbs;

    /**
     * The states of one page.
     *
     * @param starts for each of the page's patterns, the index in {@code states} where its states begin, followed by
     *     the index where the last ones end
     * @param states each state as its pairing, followed by the limbs of its count
     * @param topLimbs the OR of the highest limbs of all the counts, which shows when another limb is needed
     */
    @SuppressWarnings("ArrayRecordComponent")
    record Page(int[] starts, long[] states, long topLimbs) {}

    private StateLayer(int pages, int limbs) {
        this.pages = new Page[pages];
        this.limbs = limbs;
    }

    /** Makes the layer before the first step. Its only state has no moves, and there is one way to reach it. */
    static StateLayer first(int patterns) {
        StateLayer layer = new StateLayer((patterns + PAGE_SIZE - 1) / PAGE_SIZE, 1);
        int[] starts = new int[PAGE_SIZE + 1];
        Arrays.fill(starts, 1, starts.length, 2);
        layer.put(0, new Page(starts, new long[] {0, 1}, 1));
        return layer;
    }

    /** Makes an empty layer for the next step, with enough limbs for the sums of this layer's counts. */
    StateLayer successor() {
        long top = 0;
        for (Page page : pages) {
            top |= page == null ? 0 : page.topLimbs();
        }
        return new StateLayer(pages.length, top >>> (LIMB_BITS - HEADROOM) == 0 ? limbs : limbs + 1);
    }

    int pages() {
        return pages.length;
    }

    int limbs() {
        return limbs;
    }

    /** Returns the page that holds a pattern, or null if that page has no states. */
    @Nullable
    Page pageOf(int pattern) {
        return pages[pattern >>> PAGE_BITS];
    }

    void put(int number, Page page) {
        pages[number] = page;
    }

    /** Returns the number of ways to reach a pattern, which must have at most one pairing. */
    BigInteger ways(int pattern) {
        Page page = pageOf(pattern);
        int offset = pattern % PAGE_SIZE;
        BigInteger ways = BigInteger.ZERO;
        if (page != null) {
            for (int at = page.starts()[offset + 1] - 1; at > page.starts()[offset]; at--) {
                ways = ways.shiftLeft(LIMB_BITS).add(BigInteger.valueOf(page.states()[at]));
            }
        }
        return ways;
    }
}
