package dev.boardwalk.domain.queens.count;

/**
 * A fixed permutation of {@code 0..size-1} in which any run of positions is spread evenly over the whole range. A
 * {@link CountPlan} orders its pieces of work by it, so that those done so far are a fair sample of the work.
 *
 * <p>Each value is the one before plus a stride, modulo the size. The stride is near 0.618 of the size, which spreads
 * the values well, and is coprime to the size, so that no value repeats. For size 10 the order is 0, 7, 4, 1, 8, 5, 2,
 * 9, 6, 3.
 */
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
