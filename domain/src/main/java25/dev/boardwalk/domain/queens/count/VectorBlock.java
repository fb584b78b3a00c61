package dev.boardwalk.domain.queens.count;

import static dev.boardwalk.domain.queens.count.VectorLoops.LANES;
import static dev.boardwalk.domain.queens.count.VectorLoops.SPECIES;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.ByteOrder;
import java.util.Arrays;
import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorOperators;

/**
 * Counts the pairs of bit masks, one from each of two lists, that have no bit in common. A mask holds the diagonals that
 * half a board's queens take, so each such pair is a solution:
 *
 * <pre>
 *   0011 and 0100  share no bit, and count
 *   0011 and 0110  share a bit, and do not
 * </pre>
 *
 * <p>The masks of the short list are the block's <em>members</em>, 256 or 512 of them. Each mask of the long list is a
 * <em>probe</em>, and is compared with all members at once. Only the <em>live</em> bits matter, which are those on which the
 * two lists can still clash.
 *
 * <p>A probe is cut into <em>parts</em> of six or seven bits. For each value of each part, a table holds a vector with one bit
 * for each member that is disjoint from that value. The AND of a probe's entries leaves the members that it pairs with, so most
 * probes cost five look-ups. {@link TransposedBlock} does the same with plain words.
 */
final class VectorBlock {
    static final int CAPACITY = Long.SIZE * LANES;

    /**
     * Whether the live bits of each mask are moved together, which saves parts. That takes one fast instruction on every
     * processor with AVX-512, but is very slow on some with AVX2.
     */
    static final boolean PACKS_MASKS = LANES == 8;

    private static final int PART_BITS = PACKS_MASKS ? 6 : 7;
    private static final int USUAL_PARTS = 5;
    private static final int MOST_PARTS = (2 * (CountJob.LARGEST_JOIN - 1) + PART_BITS - 1) / PART_BITS;
    private static final long ENTRY_BYTES = (long) Long.BYTES * LANES;
    private static final int ENTRY_SHIFT = Long.numberOfTrailingZeros(ENTRY_BYTES);
    private static final long PART_BYTES = ENTRY_BYTES << PART_BITS;
    private static final ByteOrder ORDER = ByteOrder.nativeOrder();

    /** No mask has this bit, so the members that lack it are all the members. */
    private static final int UNUSED_BIT = Long.SIZE - 1;

    /** For each bit of a mask, a vector of the members that lack it. */
    private final long[] lacks = new long[CAPACITY];

    /**
     * For each part of a probe and each value of that part, the members that are disjoint from it. An array cannot be
     * aligned, and entries that straddle two cache lines would slow a count by a quarter.
     */
    private final MemorySegment table = Arena.ofAuto().allocate(MOST_PARTS * PART_BYTES, ENTRY_BYTES);

    private final long[] pairsByLane = new long[LANES];

    /** Works as {@link JoinLoops#weighAgainstBlock} does. */
    long weigh(long[] masks, int members, int size, int probes, int probeCount, long live) {
        int width = Long.SIZE - Long.numberOfLeadingZeros(packed(live, live));
        int parts = Math.max(USUAL_PARTS, (width + PART_BITS - 1) / PART_BITS);
        // The tied members get lanes of their own, so that the sum of each lane has one weight.
        int untied = TiedMasks.untied(masks, members, size);
        int untiedLanes = (untied + Long.SIZE - 1) / Long.SIZE;
        Arrays.fill(lacks, 0);
        for (int lane = 0; lane < untiedLanes; lane++) {
            fillLane(lacks, lane, masks, members + lane * Long.SIZE, members + untied, live);
        }
        for (int lane = untiedLanes, from = members + untied; from < members + size; lane++, from += Long.SIZE) {
            fillLane(lacks, lane, masks, from, members + size, live);
        }
        // Each lane now holds a 64 by 64 bit matrix. It is transposed by swapping ever smaller blocks across its
        // diagonal.
        long lowBlocks = 0xFFFFFFFFL;
        for (int side = Long.SIZE / 2; side > 0; side /= 2, lowBlocks ^= lowBlocks << side) {
            swapBlocks(lacks, side, lowBlocks);
        }
        for (int part = 0; part < parts; part++) {
            tabulate(table, lacks, part);
        }
        int firstTied = probes + TiedMasks.untied(masks, probes, probeCount);
        return weighProbes(masks, probes, firstTied, live, parts, untiedLanes)
                + weighProbes(masks, firstTied, probes + probeCount, live, parts, 0);
    }

    /** The pairs with the members of the first {@code doubledLanes} lanes count twice. */
    private long weighProbes(long[] masks, int from, int to, long live, int parts, int doubledLanes) {
        if (from == to) {
            return 0;
        }
        if (parts <= USUAL_PARTS + 1) {
            probe(table, masks, from, to, live, parts > USUAL_PARTS, pairsByLane);
        } else {
            probeAnyParts(table, masks, from, to, live, parts, pairsByLane);
        }
        long sum = 0;
        for (int lane = 0; lane < LANES; lane++) {
            sum += pairsByLane[lane] << (lane < doubledLanes ? 1 : 0);
        }
        return sum;
    }

    /** Gives a lane the first 64 masks of a range. */
    private static void fillLane(long[] lacks, int lane, long[] masks, int from, int to, long live) {
        int count = Math.min(Long.SIZE, to - from);
        for (int i = 0; i < count; i++) {
            lacks[i * LANES + lane] = ~packed(masks[from + i], live);
        }
    }

    private static long packed(long mask, long live) {
        return PACKS_MASKS ? Long.compress(mask, live) : mask & live;
    }

    private static void swapBlocks(long[] vectors, int side, long lowBlocks) {
        for (int pair = 0; pair < Long.SIZE / 2; pair++) {
            int upperAt = (pair + (pair & -side)) * LANES;
            int lowerAt = upperAt + side * LANES;
            LongVector upper = LongVector.fromArray(SPECIES, vectors, upperAt);
            LongVector lower = LongVector.fromArray(SPECIES, vectors, lowerAt);
            LongVector difference = upper.lanewise(VectorOperators.LSHR, side)
                    .lanewise(VectorOperators.XOR, lower)
                    .and(lowBlocks);
            upper.lanewise(VectorOperators.XOR, difference.lanewise(VectorOperators.LSHL, side))
                    .intoArray(vectors, upperAt);
            lower.lanewise(VectorOperators.XOR, difference).intoArray(vectors, lowerAt);
        }
    }

    /** The entry for a value is the entry for that value without its highest bit, less the members that have the bit. */
    private static void tabulate(MemorySegment table, long[] lacks, int part) {
        long base = part * PART_BYTES;
        LongVector.fromArray(SPECIES, lacks, UNUSED_BIT * LANES).intoMemorySegment(table, base, ORDER);
        for (int bit = 0; bit < PART_BITS; bit++) {
            LongVector lacking = LongVector.fromArray(SPECIES, lacks, (part * PART_BITS + bit) * LANES);
            int span = (int) ENTRY_BYTES << bit;
            for (int offset = 0; offset < span; offset += (int) ENTRY_BYTES) {
                LongVector.fromMemorySegment(SPECIES, table, base + offset, ORDER)
                        .and(lacking)
                        .intoMemorySegment(table, base + offset + span, ORDER);
            }
        }
    }

    /**
     * A vector that a loop carries along is only ever an argument here. Calling a method on it would leave the JIT
     * compiler unsure of its class, and the loop could then run five times slower.
     */
    private static void probe(
            MemorySegment table, long[] masks, int from, int to, long live, boolean hasSixthPart, long[] pairsByLane) {
        LongVector pairs = LongVector.zero(SPECIES);
        for (int i = from; i < to; i++) {
            long offsets = packed(masks[i], live) << ENTRY_SHIFT;
            LongVector disjoint = LongVector.fromMemorySegment(SPECIES, table, entryOffset(offsets, 0), ORDER)
                    .and(LongVector.fromMemorySegment(SPECIES, table, entryOffset(offsets, 1), ORDER))
                    .and(LongVector.fromMemorySegment(SPECIES, table, entryOffset(offsets, 2), ORDER))
                    .and(LongVector.fromMemorySegment(SPECIES, table, entryOffset(offsets, 3), ORDER))
                    .and(LongVector.fromMemorySegment(SPECIES, table, entryOffset(offsets, 4), ORDER));
            if (hasSixthPart) {
                disjoint = disjoint.and(LongVector.fromMemorySegment(SPECIES, table, entryOffset(offsets, 5), ORDER));
            }
            pairs = disjoint.lanewise(VectorOperators.BIT_COUNT).add(pairs);
        }
        LongVector.zero(SPECIES).add(pairs).intoArray(pairsByLane, 0);
    }

    /** The loop over the parts makes this slower than {@link #probe}. Only the largest boards need it. */
    private static void probeAnyParts(
            MemorySegment table, long[] masks, int from, int to, long live, int parts, long[] pairsByLane) {
        LongVector pairs = LongVector.zero(SPECIES);
        for (int i = from; i < to; i++) {
            long offsets = packed(masks[i], live) << ENTRY_SHIFT;
            LongVector disjoint = LongVector.fromMemorySegment(SPECIES, table, entryOffset(offsets, 0), ORDER);
            for (int part = 1; part < parts - 1; part++) {
                disjoint = LongVector.fromMemorySegment(SPECIES, table, entryOffset(offsets, part), ORDER)
                        .and(disjoint);
            }
            pairs = LongVector.fromMemorySegment(SPECIES, table, entryOffset(offsets, parts - 1), ORDER)
                    .and(disjoint)
                    .lanewise(VectorOperators.BIT_COUNT)
                    .add(pairs);
        }
        LongVector.zero(SPECIES).add(pairs).intoArray(pairsByLane, 0);
    }

    /** {@code offsets} is a probe that has been multiplied by the size of an entry. */
    private static long entryOffset(long offsets, int part) {
        return part * PART_BYTES + (offsets >>> (part * PART_BITS) & (PART_BYTES - ENTRY_BYTES));
    }
}
