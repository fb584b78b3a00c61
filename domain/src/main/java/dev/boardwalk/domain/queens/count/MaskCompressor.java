package dev.boardwalk.domain.queens.count;

/** Packs masks into 32 bits, by moving the high bits that still matter into the places of low ones that do not. */
final class MaskCompressor {
    private static final int VALUES = 256;

    /** For each value of the fifth, sixth and seventh byte, where its bits go. */
    private final long[] moved = new long[3 * VALUES];

    private long liveLowBits;

    /** Prepares for masks of which at most 32 bits are {@code live}, and returns the live bits afterwards. */
    long prepare(long live) {
        liveLowBits = live & TransposedBlock.NARROW_BITS;
        long used = liveLowBits;
        for (int bit = 0; live >>> TransposedBlock.NARROW >>> bit != 0; bit++) {
            long target = (live >>> TransposedBlock.NARROW >>> bit & 1) * Long.lowestOneBit(~used);
            used |= target;
            int base = bit / Byte.SIZE * VALUES;
            int span = 1 << bit % Byte.SIZE;
            for (int i = base; i < base + span; i++) {
                moved[i + span] = moved[i] | target;
            }
        }
        return used;
    }

    // Tables, and no shifts by a variable count: the JIT of Java 17.0.15 vectorizes such a loop and gets it wrong.
    void apply(long[] masks, int from, int size, long live) {
        long[] table = moved;
        long low = liveLowBits;
        int high = (int) (live >>> TransposedBlock.NARROW);
        for (int i = from; i < from + size; i++) {
            int moving = (int) (masks[i] >>> TransposedBlock.NARROW) & high;
            long compressed = (masks[i] & low) | table[moving & 0xFF];
            if (high >= VALUES) {
                compressed |= table[VALUES + (moving >>> 8 & 0xFF)] | table[2 * VALUES + (moving >>> 16 & 0xFF)];
            }
            masks[i] = compressed;
        }
    }
}
