package dev.boardwalk.domain.queens.solve;

/** Which diagonals hold a queen. One bit each keeps those of ten million queens in the processor's cache. */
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

    /** Puts a queen down, or lifts it. */
    void toggle(int row, int col) {
        int up = row + col;
        int down = row - col + size;
        rising[up >>> 6] ^= 1L << up;
        falling[down >>> 6] ^= 1L << down;
    }
}
