package dev.boardwalk.domain.queens.count;

/**
 * Counts the pairs of bit masks, one from a short list and one from a long list, that are <em>disjoint</em>: they share
 * no bit. It is the last stage of {@link DisjointPairs}. The short list is the <em>block</em>, and has up to 256
 * <em>members</em>. The masks of the long list are the <em>probes</em>. With the members 0011 and 0100, the probe 1001
 * makes one pair, with the second.
 *
 * <p>The block is stored as a transposed bit matrix: one word says which of 64 members lack a given bit. The AND of the
 * words for all the bits of a probe then has a 1 for each member that is disjoint from it. As in the method of Four
 * Russians, a table holds that AND for every value of each byte of a probe. So a probe costs one look-up for each of
 * its bytes and one bit count, for every 64 members.
 */
final class TransposedBlock {
    /**
     * A mask of at most this many bits is <em>narrow</em>. It has only four bytes to look up, and is tested against up
     * to four words of members at a time.
     */
    static final int NARROW = 32;

    static final long NARROW_BITS = (1L << NARROW) - 1;

    private static final int WORDS = 4;

    private static final int VALUES = 256;

    /** For each bit of a mask, the members that lack it. */
    private final long[] lacks = new long[WORDS * Long.SIZE];
    /** For each byte of a probe and each value of that byte, the members that are disjoint from it. */
    private final long[] table = new long[NARROW / Byte.SIZE * VALUES * WORDS];

    /** The most members that a block can have, if only the {@code live} bits can clash. */
    static int capacity(long live) {
        return live > NARROW_BITS ? Long.SIZE : WORDS * Long.SIZE;
    }

    /**
     * Counts the disjoint pairs between two ranges of {@code masks}: {@code size} members from index {@code members},
     * which must fit a block, and {@code probeCount} probes from index {@code probes}.
     */
    long count(long[] masks, int members, int size, int probes, int probeCount, long live) {
        int end = probes + probeCount;
        if (live > NARROW_BITS) {
            int parts = live >>> (5 * Byte.SIZE) == 0 ? 5 : 7;
            tabulateWide(masks, members, size, parts);
            return countWide(table, masks, probes, end, parts);
        }
        tabulateNarrow(masks, members, size);
        if (size > 3 * Long.SIZE) {
            return countFourWords(table, masks, probes, end);
        }
        return size > 2 * Long.SIZE
                ? countThreeWords(table, masks, probes, end)
                : countTwoWords(table, masks, probes, end);
    }

    private void tabulateNarrow(long[] masks, int from, int size) {
        for (int word = 0; word < WORDS; word++) {
            int members = Math.max(0, Math.min(Long.SIZE, size - word * Long.SIZE));
            transpose(masks, from + word * Long.SIZE, members, 0, word * NARROW);
            for (int part = 0; part < NARROW / Byte.SIZE; part++) {
                table[part * VALUES * WORDS + word] = firstBits(members);
            }
        }
        for (int bit = 0; bit < NARROW; bit++) {
            // The entry for a value whose highest bit is this one is the entry for the value without the bit, less the
            // members that have the bit.
            int base = bit / Byte.SIZE * VALUES * WORDS;
            int span = WORDS << bit % Byte.SIZE;
            long lacks0 = lacks[bit];
            long lacks1 = lacks[bit + NARROW];
            long lacks2 = lacks[bit + 2 * NARROW];
            long lacks3 = lacks[bit + 3 * NARROW];
            for (int i = base; i < base + span; i += WORDS) {
                table[i + span] = table[i] & lacks0;
                table[i + span + 1] = table[i + 1] & lacks1;
                table[i + span + 2] = table[i + 2] & lacks2;
                table[i + span + 3] = table[i + 3] & lacks3;
            }
        }
    }

    private void tabulateWide(long[] masks, int from, int size, int parts) {
        transpose(masks, from, size, 0, 0);
        transpose(masks, from, size, NARROW, NARROW);
        for (int part = 0; part < parts; part++) {
            table[part * VALUES] = firstBits(size);
        }
        for (int bit = 0; bit < parts * Byte.SIZE; bit++) {
            int base = bit / Byte.SIZE * VALUES;
            int span = 1 << bit % Byte.SIZE;
            long lacking = lacks[bit];
            for (int i = base; i < base + span; i++) {
                table[i + span] = table[i] & lacking;
            }
        }
    }

    /**
     * Sets {@code lacks[to + b]}, for b from 0 to 31, to say which of up to 64 masks lack the bit {@code shift + b}.
     */
    private void transpose(long[] masks, int from, int size, int shift, int to) {
        if (size == 0) {
            return;
        }
        long[] words = lacks;
        for (int i = 0; i < Math.min(size, NARROW); i++) {
            words[to + i] = ~masks[from + i] >>> shift & 0xFFFFFFFFL;
        }
        for (int i = NARROW; i < size; i++) {
            words[to + i - NARROW] |= ~masks[from + i] >>> shift << NARROW;
        }
        // The words now hold two 32 by 32 bit matrices side by side. Each is transposed by swapping ever smaller blocks
        // across its diagonal.
        swapBlocks(words, to, 16, 0x0000FFFF0000FFFFL);
        swapBlocks(words, to, 8, 0x00FF00FF00FF00FFL);
        swapBlocks(words, to, 4, 0x0F0F0F0F0F0F0F0FL);
        swapBlocks(words, to, 2, 0x3333333333333333L);
        swapBlocks(words, to, 1, 0x5555555555555555L);
    }

    private static void swapBlocks(long[] words, int at, int side, long lowBlocks) {
        for (int pair = 0; pair < NARROW / 2; pair++) {
            int upper = at + pair + (pair & -side);
            long difference = (words[upper] >>> side ^ words[upper + side]) & lowBlocks;
            words[upper] ^= difference << side;
            words[upper + side] ^= difference;
        }
    }

    private static long firstBits(int count) {
        return count == Long.SIZE ? -1 : (1L << count) - 1;
    }

    // Each number of words has its own method, because the JIT compiler does not unroll so short a loop over words.

    private static int countFourWords(long[] table, long[] masks, int from, int to) {
        int pairs = 0;
        for (int i = from; i < to; i++) {
            int mask = (int) masks[i];
            int a = entryOffset(mask, 0);
            int b = entryOffset(mask, 1);
            int c = entryOffset(mask, 2);
            int d = entryOffset(mask, 3);
            pairs += disjointMembers(table, a, b, c, d, 3)
                    + disjointMembers(table, a, b, c, d, 2)
                    + disjointMembers(table, a, b, c, d, 1)
                    + disjointMembers(table, a, b, c, d, 0);
        }
        return pairs;
    }

    private static int countThreeWords(long[] table, long[] masks, int from, int to) {
        int pairs = 0;
        for (int i = from; i < to; i++) {
            int mask = (int) masks[i];
            int a = entryOffset(mask, 0);
            int b = entryOffset(mask, 1);
            int c = entryOffset(mask, 2);
            int d = entryOffset(mask, 3);
            pairs += disjointMembers(table, a, b, c, d, 2)
                    + disjointMembers(table, a, b, c, d, 1)
                    + disjointMembers(table, a, b, c, d, 0);
        }
        return pairs;
    }

    private static int countTwoWords(long[] table, long[] masks, int from, int to) {
        int pairs = 0;
        for (int i = from; i < to; i++) {
            int mask = (int) masks[i];
            int a = entryOffset(mask, 0);
            int b = entryOffset(mask, 1);
            int c = entryOffset(mask, 2);
            int d = entryOffset(mask, 3);
            pairs += disjointMembers(table, a, b, c, d, 1) + disjointMembers(table, a, b, c, d, 0);
        }
        return pairs;
    }

    private static int entryOffset(int mask, int part) {
        return (mask >>> (part * Byte.SIZE) & 0xFF) * WORDS;
    }

    private static int disjointMembers(long[] table, int a, int b, int c, int d, int word) {
        int part = VALUES * WORDS;
        return Long.bitCount(
                table[a + word] & table[b + part + word] & table[c + 2 * part + word] & table[d + 3 * part + word]);
    }

    private static int countWide(long[] table, long[] masks, int from, int to, int parts) {
        int pairs = 0;
        for (int i = from; i < to; i++) {
            long mask = masks[i];
            long disjointMembers = wideEntry(table, mask, 0)
                    & wideEntry(table, mask, 1)
                    & wideEntry(table, mask, 2)
                    & wideEntry(table, mask, 3)
                    & wideEntry(table, mask, 4);
            if (parts > 5) {
                disjointMembers &= wideEntry(table, mask, 5) & wideEntry(table, mask, 6);
            }
            pairs += Long.bitCount(disjointMembers);
        }
        return pairs;
    }

    private static long wideEntry(long[] table, long mask, int part) {
        return table[part * VALUES + ((int) (mask >>> (part * Byte.SIZE)) & 0xFF)];
    }
}
