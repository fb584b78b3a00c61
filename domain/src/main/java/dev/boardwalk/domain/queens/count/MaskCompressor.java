package dev.boardwalk.domain.queens.count;

/**
 * Packs bit masks into 32 bits for {@link DisjointPairs}, which counts the pairs of masks that share no bit. A
 * {@link TransposedBlock} tests such short masks faster. Only the <em>live</em> bits matter, which are those that two
 * masks may still share. So each live bit of the high half moves into a place of the low half that is not live. All
 * masks are changed alike, so two of them share a live bit afterwards exactly if they did before. For example, if bits
 * 0, 2 and 40 are live, bit 40 moves to bit 1.
 */
final class MaskCompressor {
    private static final int VALUES = 256;

    /** For each value of a mask's fifth, sixth and seventh byte, the low bits that it becomes. */
    private final long[] moved = new long[3 * VALUES];

    private long liveLowBits;

    /**
     * Builds the tables for these live bits, of which there may be at most 32. Returns the bits that are live after
     * compression.
     */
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

    // This loop uses tables instead of shifts by a variable count, because the JIT compiler of Java 17.0.15 vectorizes
    // a loop of such shifts and gets wrong results.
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
