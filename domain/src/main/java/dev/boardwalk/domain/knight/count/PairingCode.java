package dev.boardwalk.domain.knight.count;

/**
 * Shortens a pairing, so that {@link TourCount} can store billions of them. A <em>pairing</em> says which loose ends of
 * a partial knight's tour belong to the same path. It has four bits for each of sixteen numbered <em>slots</em>, which
 * hold the slot's number XOR its partner's, or 0 for a loose end without a partner.
 *
 * <p>Most of those bits say nothing new. The state's pattern already tells which slots are loose ends, and two partners
 * hold the same bits. So the <em>code</em> keeps only the bits of each path's first loose end:
 *
 * <pre>
 * slot      5 4 3 2 1 0
 * pairing   5 6 . 6 . 5     0 is paired with 5, and 2 with 4
 * code              6 5
 * </pre>
 */
final class PairingCode {
    private static final int SLOT_BITS = 4;
    private static final long SLOT_MASK = 15;
    private static final long EACH_SLOT = 0x1111111111111111L;
    private static final long SLOT_NUMBERS = 0xFEDCBA9876543210L;
    private static final int TABLE_DIGITS = 8;
    private static final int TABLE_SIZE = 6561;

    /** For each number of eight digits in base 3, the slots whose digit is 1. */
    private static final int[] LOOSE_ENDS = new int[TABLE_SIZE];

    /** For each slot and each value of its four bits, the pairing that has only that slot's path. */
    private static final long[] PATHS = new long[256];

    /** For the same, the mask that removes that path's ends from a set of loose ends. */
    private static final long[] OTHER_SLOTS = new long[256];

    static {
        for (int slot = 0; slot <= SLOT_MASK; slot++) {
            for (int link = 0; link <= SLOT_MASK; link++) {
                long ends = 1L << (SLOT_BITS * slot) | 1L << (SLOT_BITS * (slot ^ link));
                PATHS[slot << SLOT_BITS | link] = ends * link;
                OTHER_SLOTS[slot << SLOT_BITS | link] = ~ends;
            }
        }
        for (int value = 1; value < TABLE_SIZE; value++) {
            LOOSE_ENDS[value] = LOOSE_ENDS[value / 3] << SLOT_BITS | (value % 3 & 1);
        }
    }

    private PairingCode() {}

    /** Returns a pattern's loose ends, each as the lowest of its slot's four bits. */
    static long looseEnds(int pattern, int slots) {
        long digits = LOOSE_ENDS[pattern % TABLE_SIZE]
                | (long) LOOSE_ENDS[pattern / TABLE_SIZE % TABLE_SIZE] << (SLOT_BITS * TABLE_DIGITS);
        // The digit above the slots counts the tour's ends, and is no slot.
        return slots == 2 * TABLE_DIGITS ? digits : digits & ((1L << (SLOT_BITS * slots)) - 1);
    }

    /** Returns the pairing whose only path is that of a slot with these four bits. */
    static long path(int slot, int link) {
        return PATHS[slot << SLOT_BITS | link];
    }

    /** The number of bits in a pairing's code. It is the same for all the pairings of a pattern. */
    static int width(long pairing, long looseEnds) {
        return SLOT_BITS * Long.bitCount(firstEnds(pairing, looseEnds));
    }

    static long encode(long pairing, long looseEnds) {
        long firstEnds = firstEnds(pairing, looseEnds);
        long code = 0;
        for (long rest = firstEnds; rest != 0; rest &= rest - 1) {
            code = code >>> SLOT_BITS | pairing >>> Long.numberOfTrailingZeros(rest) << (Long.SIZE - SLOT_BITS);
        }
        return code >>> (Long.SIZE - SLOT_BITS * Long.bitCount(firstEnds));
    }

    /**
     * Leaves out the higher of every two partners, in all slots at once. A slot's four bits show where its number
     * differs from its partner's. The higher number is the one that has a 1 in the highest of those places.
     */
    private static long firstEnds(long pairing, long looseEnds) {
        long belowHighest =
                (pairing >>> 1 & 7 * EACH_SLOT) | (pairing >>> 2 & 3 * EACH_SLOT) | (pairing >>> 3 & EACH_SLOT);
        long isHigher = pairing & ~belowHighest & SLOT_NUMBERS;
        return looseEnds & ~((isHigher + 7 * EACH_SLOT) >>> 3);
    }

    /** Reads a code from the low bits of a word, and ignores the others. */
    static long decode(long code, long looseEnds) {
        long pairing = 0;
        long links = code;
        for (long rest = looseEnds; rest != 0; links >>>= SLOT_BITS) {
            int path = (Long.numberOfTrailingZeros(rest) << 2 | (int) (links & SLOT_MASK)) & 0xFF;
            pairing |= PATHS[path];
            rest &= OTHER_SLOTS[path];
        }
        return pairing;
    }
}
