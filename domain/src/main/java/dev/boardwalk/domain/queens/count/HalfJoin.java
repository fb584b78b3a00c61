package dev.boardwalk.domain.queens.count;

/**
 * Counts the ways in which a list of bottom halves and a stream of top halves make a whole board.
 *
 * <p>On large boards the lists would outgrow memory, so a unit of work takes one slice: the bottoms that use exactly
 * certain central diagonals, against the tops that use none of those. Tops are counted and dropped in batches.
 */
final class HalfJoin {
    private static final int BATCH = 1 << 19;

    private final long sliceBits;
    private final DisjointPairs pairs = new DisjointPairs();
    private final HalfMasks tops = new HalfMasks();
    private long slice;

    HalfJoin(MiddleCut cut, int sliceWidth) {

        sliceBits = cut.centralDiagonals(sliceWidth);
    }

    /** Enough central diagonals to keep a slice's bottoms to a few hundred thousand. */
    static int sliceWidth(int size) {
        return Math.max(0, (size / 2 - 11) * 3);
    }

    /** The memory that a counter takes at most: 1 MB for N = 16, doubling with each further queen up to a ceiling. */
    static long bytesPerCounter(int size) {
        return Math.min(192, 1L << Math.max(0, size - 16)) << 20;
    }

    /** Chooses the slice by its number, which has a bit for each central diagonal. */
    void selectSlice(int number) {
        slice = 0;
        int position = 0;
        for (long bits = sliceBits; bits != 0; bits &= bits - 1) {
            slice |= Long.lowestOneBit(bits) * (number >>> position++ & 1);
        }
    }

    void addBottoms(HalfMasks bottoms, Quadrant.Table one, int oneRows, Quadrant.Table other, int otherRows) {
        int from = bottoms.size();
        bottoms.addPairs(one, oneRows, other, otherRows);
        if (sliceBits != 0) {
            bottoms.keepMatching(from, sliceBits, slice);
        }
    }

    /** Adds tops, and returns whether they now make a batch. */
    boolean addTops(Quadrant.Table one, int oneRows, Quadrant.Table other, int otherRows) {
        int from = tops.size();
        tops.addPairs(one, oneRows, other, otherRows);
        if (slice != 0) {
            tops.keepMatching(from, slice, 0);
        }
        return tops.size() >= BATCH;
    }

    /** The number of whole boards from the tops so far and these bottoms. */
    long countBoards(HalfMasks bottoms) {
        return pairs.count(bottoms, tops);
    }

    void dropTops() {
        tops.clear();
    }

    /** Counts the boards, and drops the tops. */
    long finishBatch(HalfMasks bottoms) {
        long boards = countBoards(bottoms);
        dropTops();
        return boards;
    }
}
