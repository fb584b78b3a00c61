package dev.boardwalk.domain.queens.count;

/**
 * The innermost loops of an N-Queens count in plain Java. They handle one <em>mask</em> at a time, which is a set of
 * used diagonals as the bits of a long. A filtering loop writes every mask, and then moves the end of its list on by 0
 * or 1. An {@code if} would be slower, because the processor would mispredict it too often.
 */
final class ScalarLoops implements JoinLoops {
    private final TransposedBlock block = new TransposedBlock();

    @Override
    public int appendUnions(
            long[] few, int fewFrom, int fewTo, long[] many, int manyFrom, int manyTo, long[] out, int end) {
        int next = end;
        for (int i = fewFrom; i < fewTo; i++) {
            long first = few[i];
            for (int j = manyFrom; j < manyTo; j++) {
                out[next] = first | many[j];
                next += isZero(first & many[j]);
            }
        }
        return next;
    }

    @Override
    public int copyMatching(long[] masks, int from, int size, long bits, long value, int to) {
        return copyOneByOne(masks, from, size, bits, value, to);
    }

    static int copyOneByOne(long[] masks, int from, int size, long bits, long value, int to) {
        int end = to;
        for (int i = from; i < from + size; i++) {
            long mask = masks[i];
            masks[end] = mask;
            end += isZero((mask & bits) ^ value);
        }
        return end - to;
    }

    @Override
    public int blockCapacity(long live) {
        return TransposedBlock.capacity(live);
    }

    @Override
    public boolean prefersNarrowMasks() {
        return true;
    }

    @Override
    public boolean weighsTies() {
        return false;
    }

    @Override
    public long weighAgainstBlock(long[] masks, int members, int size, int probes, int probeCount, long live) {
        return 2 * block.count(masks, members, size, probes, probeCount, live);
    }

    /** Returns 1 for zero and 0 for a positive value, without a branch. */
    static int isZero(long value) {
        return (int) ((value - 1) >>> 63);
    }
}
