package dev.boardwalk.domain.knight.count;

import java.math.BigInteger;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The states between two turns, with the number of ways to reach each. They are grouped by pattern, and the patterns are
 * cut into pages, which are made independently. A count is in limbs, lowest first, as many as the largest needs.
 */
final class StateLayer {
    static final int PAGE_BITS = 14;
    static final int PAGE_SIZE = 1 << PAGE_BITS;
    /** A state has fewer than 512 sources, so sums need no carry until they are complete. */
    static final int LIMB_BITS = 54;

    private static final int HEADROOM = Long.SIZE - 1 - LIMB_BITS;

    private final @Nullable Page[] pages;
    private final int limbs;

    /**
     * Each state is a pairing followed by its limbs.
     *
     * @param starts where the states of each of the page's patterns begin, and then where the last ones end
     * @param topLimbs all the highest limbs, ORed
     */
    @SuppressWarnings("ArrayRecordComponent")
    record Page(int[] starts, long[] states, long topLimbs) {}

    private StateLayer(int pages, int limbs) {
        this.pages = new Page[pages];
        this.limbs = limbs;
    }

    /** The layer before any turn, in which there is one way to have done nothing. */
    static StateLayer first(int patterns) {
        StateLayer layer = new StateLayer((patterns + PAGE_SIZE - 1) / PAGE_SIZE, 1);
        int[] starts = new int[PAGE_SIZE + 1];
        Arrays.fill(starts, 1, starts.length, 2);
        layer.put(0, new Page(starts, new long[] {0, 1}, 1));
        return layer;
    }

    /** An empty layer whose limbs will hold any sum of this one's counts. */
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

    /** The page that holds a pattern, unless it has no states. */
    @Nullable
    Page pageOf(int pattern) {
        return pages[pattern >>> PAGE_BITS];
    }

    void put(int number, Page page) {
        pages[number] = page;
    }

    /** The ways to reach a pattern that has one pairing at most. */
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
