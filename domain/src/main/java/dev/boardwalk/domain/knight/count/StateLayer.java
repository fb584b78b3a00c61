package dev.boardwalk.domain.knight.count;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * All the states after one step of the sweep by which {@link TourCount} counts knight's tours, each with the number of
 * ways to reach it. A <em>state</em> is what the sweep remembers of a partial tour. Its <em>pattern</em> says how many
 * moves each square just ahead has, and its <em>pairing</em> says which of those squares are ends of the same path.
 *
 * <p>The states are grouped by pattern, and consecutive patterns form a {@link StatePage}. Different threads can build
 * different pages. A small layer keeps its pages as they are, and a large one {@linkplain PagePacking packs} them. The
 * packed pages are in memory, or all in a {@link LayerStore}. Each is unpacked when the next step first needs it.
 *
 * <p>Counts can outgrow a long, so each is stored as <em>limbs</em>: digits in base 2^54, lowest first. Every count of
 * a layer has as many limbs as the largest may need.
 */
final class StateLayer {
    /**
     * A count is the sum of fewer than 512 earlier ones. Limbs of this size can therefore be added up in a long, and
     * carried only when the sum is complete.
     */
    static final int LIMB_BITS = 54;

    private static final int HEADROOM = Long.SIZE - 1 - LIMB_BITS;

    private final Layout layout;
    private final int steps;
    private final int limbs;
    private final Optional<LayerStore> store;
    private final Entry[] entries;
    private final SparePages spares;

    /** What the pages take when they are unpacked. */
    private final AtomicLong bytes = new AtomicLong();

    private final AtomicLong bytesReleased = new AtomicLong();

    /** The OR of the highest limbs of all the counts, which shows when another limb is needed. */
    private final AtomicLong topLimbs = new AtomicLong();

    /**
     * What all the layers of a count have in common.
     *
     * @param unpackedBytes how much of a layer may stay unpacked, which saves time
     */
    record Layout(PagePacking packing, int pageCount, long unpackedBytes) {}

    /** One page, in whichever form it has at the moment. Threads lock the entry to unpack it. */
    private static final class Entry {
        volatile boolean isReady = true;

        @Nullable
        StatePage page;

        long @Nullable [] packed;
    }

    private StateLayer(Layout layout, int steps, int limbs, Optional<LayerStore> store) {
        this.layout = layout;
        this.steps = steps;
        this.limbs = limbs;
        this.store = store;
        spares = new SparePages(layout.packing().pageSize(), layout.unpackedBytes());
        entries = new Entry[layout.pageCount()];
        for (int number = 0; number < entries.length; number++) {
            entries[number] = new Entry();
            entries[number].isReady = store.isEmpty();
        }
    }

    /** Makes the layer before the first step. Its only state has no moves, and there is one way to reach it. */
    static StateLayer first(Layout layout) {
        StateLayer layer = new StateLayer(layout, 0, 1, Optional.empty());
        int[] starts = new int[layer.pageSize() + 1];
        Arrays.fill(starts, 1, starts.length, 2);
        layer.put(0, new StatePage(starts, new long[] {0, 1}), 1);
        return layer;
    }

    static StateLayer saved(Layout layout, LayerStore store, LayerStore.Summary summary) {
        StateLayer layer = new StateLayer(layout, summary.steps(), summary.limbs(), Optional.of(store));
        layer.bytes.set(summary.unpackedBytes());
        layer.topLimbs.set(summary.topLimbs());
        return layer;
    }

    /** Makes an empty layer for the next step, with enough limbs for the sums of this layer's counts. */
    StateLayer successor(Optional<LayerStore> nextStore) {
        int nextLimbs = topLimbs.get() >>> (LIMB_BITS - HEADROOM) == 0 ? limbs : limbs + 1;
        return new StateLayer(layout, steps + 1, nextLimbs, nextStore);
    }

    /** The number of patterns in a page. */
    int pageSize() {
        return layout.packing().pageSize();
    }

    int pageCount() {
        return entries.length;
    }

    /** The number of steps that led to this layer. */
    int steps() {
        return steps;
    }

    int limbs() {
        return limbs;
    }

    /** What the pages take when they are unpacked. */
    long bytes() {
        return bytes.get();
    }

    /** The share of this layer that has been released, from 0 to 1. */
    double shareReleased() {
        return (double) bytesReleased.get() / Math.max(1, bytes.get());
    }

    /** Adds a page, whose arrays the caller may then overwrite. It also gives the OR of the page's highest limbs. */
    void put(int number, StatePage page, long pageTopLimbs) {
        topLimbs.accumulateAndGet(pageTopLimbs, (one, other) -> one | other);
        long total = bytes.addAndGet(page.bytes());
        Entry entry = entries[number];
        if (store.isPresent()) {
            store.get().write(number, layout.packing().pack(number, page, limbs));
        } else if (total > layout.unpackedBytes()) {
            entry.packed = layout.packing().pack(number, page, limbs);
            entry.isReady = false;
        } else {
            entry.page = new StatePage(page.starts().clone(), Arrays.copyOf(page.states(), page.length()));
        }
    }

    /** Must be called when all pages have been put, and before any is asked for. */
    void complete() {
        store.ifPresent(disk -> disk.commit(new LayerStore.Summary(steps, limbs, topLimbs.get(), bytes.get())));
    }

    /** Returns the page that holds a pattern, or null if that page has no states. */
    @Nullable
    StatePage pageOf(int pattern) {
        int number = pattern / pageSize();
        Entry entry = entries[number];
        if (!entry.isReady) {
            unpack(number, entry);
        }
        return entry.page;
    }

    private void unpack(int number, Entry entry) {
        synchronized (entry) {
            if (!entry.isReady) {
                entry.page = Optional.ofNullable(entry.packed)
                        .or(() -> store.flatMap(disk -> disk.read(number)))
                        .map(packed -> layout.packing().unpack(number, packed, limbs, spares))
                        .orElse(null);
                entry.packed = null;
                entry.isReady = true;
            }
        }
    }

    /** Frees the memory of a page that will not be asked for again. */
    void release(int number) {
        Entry entry = entries[number];
        StatePage page = entry.page;
        if (page != null) {
            bytesReleased.addAndGet(page.bytes());
            spares.giveBack(page);
        }
        entry.page = null;
        entry.packed = null;
    }

    /** Returns the number of ways to reach a pattern, which must have at most one pairing. */
    BigInteger ways(int pattern) {
        StatePage page = pageOf(pattern);
        int offset = pattern % pageSize();
        BigInteger ways = BigInteger.ZERO;
        if (page != null) {
            for (int at = page.starts()[offset + 1] - 1; at > page.starts()[offset]; at--) {
                ways = ways.shiftLeft(LIMB_BITS).add(BigInteger.valueOf(page.states()[at]));
            }
        }
        return ways;
    }
}
