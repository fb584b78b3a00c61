package dev.boardwalk.domain.knight.count;

import java.util.Arrays;
import java.util.BitSet;

/**
 * Makes pages of the next layer, on one thread. Each pattern gathers its states from the few patterns that lead to it,
 * so equal states meet in a table that is small enough for the processor's cache, and no two threads share one.
 */
final class PageMaker {
    private static final long SCATTER = 0x9E3779B97F4A7C15L;

    private final SweepStep step;
    private final Outlook outlook;
    private final Layer source;
    private final Layer target;
    private final int stride;
    private long[] states = new long[256];
    /** Places in {@link #states}, plus one. Those left by earlier patterns count as empty, which saves clearing. */
    private int[] table = new int[64];

    private int used;

    PageMaker(SweepStep step, Outlook outlook, Layer source, Layer target) {
        this.step = step;
        this.outlook = outlook;
        this.source = source;
        this.target = target;
        stride = 1 + target.limbs();
    }

    void make(int page) {
        int first = page * Layer.PAGE_SIZE;
        BitSet viable = outlook.viable().get(first, first + Layer.PAGE_SIZE);
        if (viable.isEmpty()) {
            return;
        }
        int[] starts = new int[Layer.PAGE_SIZE + 1];
        int filled = 0;
        used = 0;
        Arrays.fill(table, 0);
        for (int place = viable.nextSetBit(0); place >= 0; place = viable.nextSetBit(place + 1)) {
            Arrays.fill(starts, filled, place + 1, used);
            filled = place + 1;
            gather(first + place);
        }
        if (used > 0) {
            Arrays.fill(starts, filled, starts.length, used);
            long topLimbs = carry();
            target.put(page, new Layer.Page(starts, Arrays.copyOf(states, used), topLimbs));
        }
    }

    private void gather(int pattern) {
        Choice[] choices = step.choicesInto(pattern);
        int most = sourceStates(pattern, choices);
        if (most == 0) {
            return;
        }
        int tableBits = Integer.SIZE - Integer.numberOfLeadingZeros(2 * most);
        if (table.length < 1 << tableBits) {
            table = new int[1 << tableBits];
        }
        if (states.length - used < most * stride) {
            states = Arrays.copyOf(states, Math.addExact(used + used / 2, Math.multiplyExact(most, stride)));
        }
        int first = used;
        for (Choice choice : choices) {
            int from = pattern - choice.shift();
            Layer.Page page = source.pageOf(from);
            if (page != null) {
                add(choice, page, from % Layer.PAGE_SIZE, pattern == outlook.finished(), first, tableBits);
            }
        }
    }

    private int sourceStates(int pattern, Choice[] choices) {
        int length = 0;
        for (Choice choice : choices) {
            int from = pattern - choice.shift();
            Layer.Page page = source.pageOf(from);
            if (page != null) {
                length += page.starts()[from % Layer.PAGE_SIZE + 1] - page.starts()[from % Layer.PAGE_SIZE];
            }
        }
        return length / (1 + source.limbs());
    }

    private void add(Choice choice, Layer.Page page, int place, boolean finished, int first, int tableBits) {
        long[] from = page.states();
        int limbs = source.limbs();
        for (int at = page.starts()[place], end = page.starts()[place + 1]; at < end; at += 1 + limbs) {
            long pairing = finished ? 0 : choice.apply(from[at]);
            // A path that is complete while squares are left over can never become a tour.
            if (pairing != Choice.COMPLETE) {
                int into = find(pairing, first, tableBits);
                states[into + 1] += from[at + 1];
                for (int limb = 2; limb <= limbs; limb++) {
                    states[into + limb] += from[at + limb];
                }
            }
        }
    }

    /** The place of a pairing among the states from {@code first} on. A new one starts with a count of 0. */
    private int find(long pairing, int first, int tableBits) {
        int cell = (int) ((pairing * SCATTER) >>> (Long.SIZE - tableBits));
        for (; table[cell] > first; cell = (cell + 1) & ((1 << tableBits) - 1)) {
            if (states[table[cell] - 1] == pairing) {
                return table[cell] - 1;
            }
        }
        int place = used;
        used += stride;
        table[cell] = place + 1;
        states[place] = pairing;
        states[place + 1] = 0;
        for (int limb = 2; limb < stride; limb++) {
            states[place + limb] = 0;
        }
        return place;
    }

    /** Carries from each limb into the next, and returns the highest limbs, ORed. */
    private long carry() {
        long topLimbs = 0;
        for (int state = 0; state < used; state += stride) {
            int top = state + stride - 1;
            for (int limb = state + 1; limb < top; limb++) {
                states[limb + 1] += states[limb] >>> Layer.LIMB_BITS;
                states[limb] &= (1L << Layer.LIMB_BITS) - 1;
            }
            topLimbs |= states[top];
        }
        return topLimbs;
    }
}
