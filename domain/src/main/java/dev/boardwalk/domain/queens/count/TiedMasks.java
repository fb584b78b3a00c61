package dev.boardwalk.domain.queens.count;

/**
 * Marks the few halves of an N-Queens board whose solutions count once instead of twice. {@link CornerQuadrantCount} finds
 * a solution or its transposed image, and so counts it twice. But if one of its halves is <em>tied</em>, both are found.
 * The <em>weight</em> of a pair of halves is therefore 1 if either is tied, and otherwise 2.
 *
 * <p>A half is stored as a mask of its diagonals, and a tied one also has {@link #BIT}. The tied masks come last in their
 * list. Filters keep the order, so they also come last in every part of it.
 */
final class TiedMasks {
    /** No diagonal has this bit. */
    static final long BIT = 1L << 60;

    private TiedMasks() {}

    /** The number of masks in a list that come before its tied ones. */
    static int untied(long[] masks, int from, int size) {
        int untied = size;
        while (untied > 0 && (masks[from + untied - 1] & BIT) != 0) {
            untied--;
        }
        return untied;
    }

    /** The places that a list takes in a block, where tied members share no word with the others. */
    static int placesInABlock(long[] masks, int from, int size) {
        int tied = size - untied(masks, from, size);
        return size + (-tied & (Long.SIZE - 1));
    }
}
