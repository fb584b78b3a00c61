package dev.boardwalk.domain.knight.count;

import java.util.Arrays;

/**
 * Does one thread's share of a step of {@link TourCount}: it builds pages of the next {@link StateLayer} from the
 * current one. A <em>state</em> stands for partial knight's tours that can be completed in the same ways. Its
 * <em>pattern</em> says how many moves each square just ahead has, and its <em>pairing</em> says which of those squares
 * are ends of the same path. A <em>page</em> holds the states of a range of patterns.
 *
 * <p>For each pattern that can still be completed, it gathers the states of the few patterns that lead to it, and adds
 * up the counts of those that get the same pairing.
 *
 * <p>Equal pairings are found in a hash table with linear probing, so the expected time is linear in the number of
 * states read. The table holds only one pattern's states at a time. It is therefore small enough for the processor's
 * cache, and no two threads share it.
 */
final class StatePageBuilder {
    /** This is 2^64 divided by the golden ratio, as in Fibonacci hashing. */
    private static final long HASH_MULTIPLIER = 0x9E3779B97F4A7C15L;

    private final SweepStep step;
    private final ViablePatterns viablePatterns;
    private final StateLayer source;
    private final StateLayer target;
    private final int pageSize;
    private final int stride;
    private final int[] starts;
    private long[] states = new long[256];
    /**
     * The hash table. Each cell holds an index into {@link #states}, plus one. A cell that points to an earlier
     * pattern's state counts as empty, which saves clearing the table for each pattern.
     */
    private int[] table = new int[64];

    /** The cells from this one on are 0. */
    private int tableInUse;

    private int used;

    StatePageBuilder(SweepStep step, ViablePatterns viablePatterns, StateLayer source, StateLayer target) {
        this.step = step;
        this.viablePatterns = viablePatterns;
        this.source = source;
        this.target = target;
        pageSize = target.pageSize();
        starts = new int[pageSize + 1];
        stride = 1 + target.limbs();
    }

    void build(int page) {
        int first = page * pageSize;
        int pattern = viablePatterns.next(first, first + pageSize);
        if (pattern < 0) {
            return;
        }
        int filled = 0;
        used = 0;
        Arrays.fill(table, 0, tableInUse, 0);
        tableInUse = 0;
        for (; pattern >= 0; pattern = viablePatterns.next(pattern + 1, first + pageSize)) {
            Arrays.fill(starts, filled, pattern - first + 1, used);
            filled = pattern - first + 1;
            gather(pattern);
        }
        if (used > 0) {
            Arrays.fill(starts, filled, starts.length, used);
            long topLimbs = carry();
            target.put(page, new StatePage(starts, states), topLimbs);
        }
    }

    /** Appends the states of one pattern to {@link #states}. */
    private void gather(int pattern) {
        MoveChoice[] choices = step.choicesInto(pattern);
        int most = sourceStates(pattern, choices);
        if (most == 0) {
            return;
        }
        most = Math.min(most, step.mostPairings(pattern));
        int tableBits = Integer.SIZE - Integer.numberOfLeadingZeros(2 * most);
        if (table.length < 1 << tableBits) {
            table = new int[1 << tableBits];
        }
        tableInUse = Math.max(tableInUse, 1 << tableBits);
        if (states.length - used < most * stride) {
            states = Arrays.copyOf(states, Math.addExact(used + used / 2, Math.multiplyExact(most, stride)));
        }
        int first = used;
        for (MoveChoice choice : choices) {
            int from = pattern - choice.patternDelta();
            StatePage page = source.pageOf(from);
            if (page != null) {
                add(choice, page, from % pageSize, pattern == viablePatterns.finished(), first, tableBits);
            }
        }
    }

    /** Counts the states that lead to a pattern. The pattern cannot get more states than that. */
    private int sourceStates(int pattern, MoveChoice[] choices) {
        int length = 0;
        for (MoveChoice choice : choices) {
            int from = pattern - choice.patternDelta();
            StatePage page = source.pageOf(from);
            if (page != null) {
                length += page.starts()[from % pageSize + 1] - page.starts()[from % pageSize];
            }
        }
        return length / (1 + source.limbs());
    }

    private void add(MoveChoice choice, StatePage page, int offset, boolean finished, int first, int tableBits) {
        long[] from = page.states();
        long[] changes = choice.changes();
        int limbs = source.limbs();
        for (int at = page.starts()[offset], end = page.starts()[offset + 1]; at < end; at += 1 + limbs) {
            long pairing = finished ? 0 : choice.apply(from[at], changes);
            // A path that is complete while other squares still need moves can never become a tour.
            if (pairing != MoveChoice.COMPLETE) {
                int into = find(pairing, first, tableBits);
                states[into + 1] += from[at + 1];
                for (int limb = 2; limb <= limbs; limb++) {
                    states[into + limb] += from[at + limb];
                }
            }
        }
    }

    /**
     * Returns the index of the state with this pairing, among the states from {@code first} on. If there is none, it
     * adds one with a count of 0.
     */
    private int find(long pairing, int first, int tableBits) {
        int cell = (int) ((pairing * HASH_MULTIPLIER) >>> (Long.SIZE - tableBits));
        for (; table[cell] > first; cell = (cell + 1) & ((1 << tableBits) - 1)) {
            if (states[table[cell] - 1] == pairing) {
                return table[cell] - 1;
            }
        }
        int offset = used;
        used += stride;
        table[cell] = offset + 1;
        states[offset] = pairing;
        states[offset + 1] = 0;
        for (int limb = 2; limb < stride; limb++) {
            states[offset + limb] = 0;
        }
        return offset;
    }

    /** Carries from each limb of every count into the next, and returns the OR of the highest limbs. */
    private long carry() {
        long topLimbs = 0;
        for (int state = 0; state < used; state += stride) {
            int top = state + stride - 1;
            for (int limb = state + 1; limb < top; limb++) {
                states[limb + 1] += states[limb] >>> StateLayer.LIMB_BITS;
                states[limb] &= (1L << StateLayer.LIMB_BITS) - 1;
            }
            topLimbs |= states[top];
        }
        return topLimbs;
    }
}
