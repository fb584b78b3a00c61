package dev.boardwalk.domain.queens.count;

/**
 * Counts the pairs of a top half and a bottom half that make an N-Queens solution. A <em>top</em> or a <em>bottom</em>
 * is one way to fill that half of the board, stored as a bit mask of its diagonals. The caller gives the two halves
 * different columns, so a pair is a solution if its masks share no bit. The caller also keeps the bottoms in a list,
 * and adds tops a few at a time. The tops are counted and dropped in batches, so they never have to be in memory all at
 * once.
 *
 * <p>On large boards the bottoms alone would outgrow memory, so a unit of work takes one <em>slice</em> of them. A few
 * central diagonals are set aside, and a slice is the bottoms that use exactly one subset of those. Only the tops that
 * use none of that subset can fit them.
 */
final class HalfJoin {
    private static final int BATCH = 1 << 19;

    /** The diagonals that are set aside for slicing. */
    private final long sliceBits;

    private final JoinLoops loops;
    private final DisjointPairs pairs;
    private final HalfMasks tops = new HalfMasks();
    private final HalfMasks tiedTops = new HalfMasks();
    /** The subset of {@link #sliceBits} that the bottoms of the current slice use. */
    private long slice;

    HalfJoin(MiddleCut cut, int sliceWidth, Kernel kernel) {
        loops = kernel.newLoops();
        pairs = new DisjointPairs(loops);
        sliceBits = cut.centralDiagonals(sliceWidth);
    }

    /**
     * The number of diagonals to slice by. It is enough to keep a slice to a few hundred thousand bottoms, and is 0
     * below N = 24.
     */
    static int sliceWidth(int size) {
        return Math.max(0, (size / 2 - 11) * 3);
    }

    /**
     * The most memory that a counter takes. It is 1 MB up to N = 16, and doubles with each further queen up to 192 MB.
     */
    static long bytesPerCounter(int size) {
        return Math.min(192, 1L << Math.max(0, size - 16)) << 20;
    }

    /** Chooses the slice by its number, which has one bit for each of the diagonals that are set aside. */
    void selectSlice(int number) {
        slice = 0;
        int position = 0;
        for (long bits = sliceBits; bits != 0; bits &= bits - 1) {
            slice |= Long.lowestOneBit(bits) * (number >>> position++ & 1);
        }
    }

    /** Adds to the list the bottoms that two quadrants make on these rows, if they belong to the current slice. */
    void addBottoms(HalfMasks bottoms, Quadrant.Table one, int oneRows, Quadrant.Table other, int otherRows) {
        int from = bottoms.size();
        bottoms.addPairs(loops, one, oneRows, other, otherRows);
        if (sliceBits != 0) {
            bottoms.keepMatching(loops, from, sliceBits, slice);
        }
    }

    /**
     * Adds the tops that two quadrants make on these rows. Returns whether the batch is now full, and should be
     * finished.
     */
    boolean addTops(Quadrant.Table one, int oneRows, Quadrant.Table other, int otherRows) {
        addTops(tops, one, oneRows, other, otherRows);
        return tops.size() >= BATCH;
    }

    /** Adds tops to the batch whose solutions {@linkplain TiedMasks count only once}. */
    void addTiedTops(Quadrant.Table one, int oneRows, Quadrant.Table other, int otherRows) {
        addTops(tiedTops, one, oneRows, other, otherRows);
    }

    private void addTops(HalfMasks list, Quadrant.Table one, int oneRows, Quadrant.Table other, int otherRows) {
        int from = list.size();
        list.addPairs(loops, one, oneRows, other, otherRows);
        if (slice != 0) {
            list.keepMatching(loops, from, slice, 0);
        }
    }

    /** Counts the solutions that the current batch of tops makes with these bottoms, and then starts a new batch. */
    long finishBatch(HalfMasks bottoms) {
        long boards = pairs.count(bottoms, tops);
        tops.clear();
        return boards;
    }

    /** Does the same, but counts a solution twice unless its top or its bottom is tied. */
    long finishBatch(HalfMasks bottoms, HalfMasks tiedBottoms) {
        long weight = pairs.weigh(bottoms, tiedBottoms, tops, tiedTops);
        tops.clear();
        tiedTops.clear();
        return weight;
    }
}
