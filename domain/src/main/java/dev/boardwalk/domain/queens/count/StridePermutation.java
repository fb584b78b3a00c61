package dev.boardwalk.domain.queens.count;

/** A fixed order of {@code 0..size-1} in which every stretch is spread evenly over the whole. */
final class StridePermutation {
    private static final double GOLDEN_SECTION = 0.6180339887;

    private final long size;
    private final long stride;

    StridePermutation(long size) {
        this.size = size;
        long candidate = (long) (size * GOLDEN_SECTION);
        while (gcd(candidate, size) != 1) {
            candidate++;
        }
        stride = candidate;
    }

    long at(long position) {
        return Math.multiplyExact(position, stride) % size;
    }

    private static long gcd(long a, long b) {
        return b == 0 ? a : gcd(b, a % b);
    }
}
