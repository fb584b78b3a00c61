package dev.boardwalk.domain.knight.count;

import java.util.Arrays;

/**
 * Packs a {@link StatePage} into about a quarter of its size, for a count of knight's tours whose states would not fit
 * otherwise. Unpacked, a state is a word for its pairing and a word for each <em>limb</em> of its count, which is a
 * digit in a large base. Packed, it takes only the bits that its pattern needs. If a pattern has ten loose ends and its
 * counts are below 4,096, each state is a {@link PairingCode} of 20 bits and a count of 12.
 *
 * <p>The first word of a packed page is the length of the unpacked states. Each pattern that has states follows:
 *
 * <ol>
 *   <li>a header, with the pattern's place in the page, its number of states, and the widths of their two fields
 *   <li>all limbs but the highest, as whole words
 *   <li>the code and the highest limb of each state, without gaps
 * </ol>
 *
 * <p>Pages are written to disk in this form, so a change here needs a new {@link TourCount#layoutName}.
 *
 * @param pageSize the number of patterns in a page
 * @param slots the number of a pattern's digits that stand for squares
 */
record PagePacking(int pageSize, int slots) {
    private static final int WIDTH_MASK = 63;
    private static final int CODE_BITS_SHIFT = 6;
    private static final int OFFSET_SHIFT = 12;
    private static final int OFFSET_MASK = (1 << 20) - 1;
    private static final int SIZE_SHIFT = 32;

    /** Packs the page with this number. */
    long[] pack(int number, StatePage page, int limbs) {
        int[] starts = page.starts();
        int stride = 1 + limbs;
        int patterns = 0;
        for (int offset = 0; offset < pageSize; offset++) {
            patterns += (starts[offset] - starts[offset + 1]) >>> 31;
        }
        long[] headers = new long[patterns];
        // A field is read as two words, so the page ends with a spare one.
        int length = 2;
        for (int offset = 0, pattern = 0; pattern < patterns; offset++) {
            if (starts[offset + 1] > starts[offset]) {
                headers[pattern] = header(page, offset, looseEnds(number, offset), stride);
                length += 1 + wordsAfter(headers[pattern++], limbs);
            }
        }
        long[] packed = new long[length];
        packed[0] = page.length();
        for (int pattern = 0, at = 1; pattern < patterns; pattern++) {
            long header = headers[pattern];
            packed[at] = header;
            packStates(page.states(), starts[offset(header)], looseEnds(number, offset(header)), limbs, packed, at);
            at += 1 + wordsAfter(header, limbs);
        }
        return packed;
    }

    StatePage unpack(int number, long[] packed, int limbs, SparePages spares) {
        StatePage page = spares.take((int) packed[0]);
        int[] starts = page.starts();
        int filled = 0;
        int used = 0;
        for (int at = 1; used < packed[0]; at += 1 + wordsAfter(packed[at], limbs)) {
            int offset = offset(packed[at]);
            Arrays.fill(starts, filled, offset + 1, used);
            filled = offset + 1;
            unpackStates(packed, at, looseEnds(number, offset), limbs, page.states(), used);
            used += size(packed[at]) * (1 + limbs);
        }
        Arrays.fill(starts, filled, starts.length, used);
        return page;
    }

    private long looseEnds(int number, int offset) {
        return PairingCode.looseEnds(number * pageSize + offset, slots);
    }

    private static long header(StatePage page, int offset, long looseEnds, int stride) {
        long[] states = page.states();
        int from = page.starts()[offset];
        int size = (page.starts()[offset + 1] - from) / stride;
        long topLimbs = 0;
        for (int state = 1; state <= size; state++) {
            topLimbs |= states[from + state * stride - 1];
        }
        return (long) size << SIZE_SHIFT
                | (long) offset << OFFSET_SHIFT
                | (long) PairingCode.width(states[from], looseEnds) << CODE_BITS_SHIFT
                | (Long.SIZE - Long.numberOfLeadingZeros(topLimbs));
    }

    private static int size(long header) {
        return (int) (header >>> SIZE_SHIFT);
    }

    private static int offset(long header) {
        return (int) (header >>> OFFSET_SHIFT) & OFFSET_MASK;
    }

    private static int codeBits(long header) {
        return (int) (header >>> CODE_BITS_SHIFT) & WIDTH_MASK;
    }

    private static int topBits(long header) {
        return (int) header & WIDTH_MASK;
    }

    /** The number of words that the states take which a header describes. */
    private static int wordsAfter(long header, int limbs) {
        return size(header) * (limbs - 1)
                + (int) ((long) size(header) * (codeBits(header) + topBits(header)) / Long.SIZE)
                + 1;
    }

    private static void packStates(long[] states, int from, long looseEnds, int limbs, long[] packed, int headerAt) {
        int size = size(packed[headerAt]);
        int codeBits = codeBits(packed[headerAt]);
        int width = codeBits + topBits(packed[headerAt]);
        for (int state = 0; limbs > 1 && state < size; state++) {
            System.arraycopy(
                    states, from + state * (1 + limbs) + 1, packed, headerAt + 1 + state * (limbs - 1), limbs - 1);
        }
        long position = (long) Long.SIZE * (headerAt + 1 + size * (limbs - 1));
        for (int state = 0, at = from; state < size; state++, at += 1 + limbs, position += width) {
            long top = states[at + limbs];
            putBits(packed, position, PairingCode.encode(states[at], looseEnds) | top << codeBits);
            if (width > Long.SIZE) {
                putBits(packed, position + codeBits, top);
            }
        }
    }

    private static void unpackStates(long[] packed, int headerAt, long looseEnds, int limbs, long[] states, int to) {
        int size = size(packed[headerAt]);
        int codeBits = codeBits(packed[headerAt]);
        int width = codeBits + topBits(packed[headerAt]);
        long topMask = (1L << topBits(packed[headerAt])) - 1;
        for (int state = 0; limbs > 1 && state < size; state++) {
            System.arraycopy(
                    packed, headerAt + 1 + state * (limbs - 1), states, to + state * (1 + limbs) + 1, limbs - 1);
        }
        long position = (long) Long.SIZE * (headerAt + 1 + size * (limbs - 1));
        for (int state = 0, at = to; state < size; state++, at += 1 + limbs, position += width) {
            long fields = bits(packed, position);
            states[at] = PairingCode.decode(fields, looseEnds);
            states[at + limbs] =
                    (width > Long.SIZE ? bits(packed, position + codeBits) : fields >>> codeBits) & topMask;
        }
    }

    /** Returns the 64 bits that begin at this position. */
    private static long bits(long[] words, long position) {
        int word = (int) (position >>> 6);
        int shift = (int) position & 63;
        // Java takes a shift by 64 for a shift by 0, so the second word is shifted in two steps.
        return words[word] >>> shift | words[word + 1] << 1 << (63 - shift);
    }

    private static void putBits(long[] words, long position, long value) {
        int word = (int) (position >>> 6);
        int shift = (int) position & 63;
        words[word] |= value << shift;
        words[word + 1] = value >>> 1 >>> (63 - shift);
    }
}
