package dev.boardwalk.domain.queens.solve;

/**
 * Records which diagonals hold a queen. Each diagonal takes one bit, so even those of ten million queens fit in the
 * processor's cache.
 */
final class Diagonals {
    private final int size;
    private final long[] rising;
    private final long[] falling;

    Diagonals(int size) {
        this(size, new long[size / 32 + 1], new long[size / 32 + 1]);
    }

    private Diagonals(int size, long[] rising, long[] falling) {
        this.size = size;
        this.rising = rising;
        this.falling = falling;
    }

    Diagonals copy() {
        return new Diagonals(size, rising.clone(), falling.clone());
    }

    boolean areFree(int row, int col) {
        int up = row + col;
        int down = row - col + size;
        return ((rising[up >>> 6] >>> up | falling[down >>> 6] >>> down) & 1) == 0;
    }

    /** Marks a square's two diagonals when a queen is put down, and clears them when it is lifted. */
    void toggle(int row, int col) {
        int up = row + col;
        int down = row - col + size;
        rising[up >>> 6] ^= 1L << up;
        falling[down >>> 6] ^= 1L << down;
    }
}
