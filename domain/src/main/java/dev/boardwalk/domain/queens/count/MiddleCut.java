package dev.boardwalk.domain.queens.count;

/**
 * The line between the top and the bottom half of an N-Queens board, which gives each diagonal that crosses it a bit in
 * a mask. There are {@code 2(N - 1)} such diagonals. {@link HalfJoin} counts solutions by pairing halves, and one half
 * needs to know nothing about the other except which columns and which of these diagonals it uses. For odd N, the
 * middle row belongs to the top.
 */
record MiddleCut(int size) {
    private static final int SPARE_FALLING_BIT = 61;
    private static final int SPARE_RISING_BIT = 62;

    int topRows() {
        return (size + 1) / 2;
    }

    /**
     * The bits of the diagonals through a square. The low N - 1 bits are the falling diagonals, and the next N - 1 the
     * rising ones.
     *
     * <p>The two diagonals that leave the board at the ends of the top's last row just miss the cut. For odd N they can
     * still pass through both top quadrants, whose queens must not share them. So they get spare bits, which no bottom
     * has.
     */
    long mask(int row, int col) {
        int falling = col - row + topRows() - 1;
        int rising = col + row - topRows();
        return bit(falling, falling == size - 1, 0, SPARE_FALLING_BIT)
                | bit(rising, rising == -1, size - 1, SPARE_RISING_BIT);
    }

    private long bit(int crossing, boolean justMisses, int offset, int spare) {
        if (crossing >= 0 && crossing < size - 1) {
            return 1L << (offset + crossing);
        }
        return justMisses ? 1L << spare : 0;
    }

    /**
     * The bits of the {@code count} diagonals that cross the cut nearest its middle, where tops and bottoms clash most.
     */
    long centralDiagonals(int count) {
        long bits = 0;
        for (int i = 0; i < count; i++) {
            bits |= 1L << (i % 2 * (size - 1) + (size - 1) / 2 - count / 4 + i / 2);
        }
        return bits;
    }
}
