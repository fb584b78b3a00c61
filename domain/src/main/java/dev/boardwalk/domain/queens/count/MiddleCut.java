package dev.boardwalk.domain.queens.count;

/**
 * The line between the top and the bottom half of a board. All that one half needs to know of the other is
 * which columns it uses, and which of the {@code 2(N - 1)} diagonals that cross this line. A mask has a bit
 * for each of those diagonals. For odd N, the middle row belongs to the top.
 */
record MiddleCut(int size) {
    private static final int SPARE_FALLING_BIT = 61;
    private static final int SPARE_RISING_BIT = 62;

    int topRows() {
        return (size + 1) / 2;
    }

    /**
     * The diagonals of a queen. For odd N, the two long diagonals through the ends of the middle row never reach
     * the bottom, yet join the two quadrants of the top. They get spare bits, which no bottom half has.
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

    /** The {@code count} diagonals nearest the middle, where the halves clash most. */
    long centralDiagonals(int count) {
        long bits = 0;
        for (int i = 0; i < count; i++) {
            bits |= 1L << (i % 2 * (size - 1) + (size - 1) / 2 - count / 4 + i / 2);
        }
        return bits;
    }
}
