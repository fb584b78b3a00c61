package dev.boardwalk.domain.queens.count;

/**
 * Counts, for {@link EmptyBoardJoinPlan}, the N-Queens solutions whose queens all stand in the four corner blocks of
 * side N / 2, the <em>quadrants</em>. For even N that is every solution. For odd N it is the solutions that have their
 * one other queen on the centre square. Of eight solutions that are rotations and mirror images of each other, this
 * class finds about one, and multiplies it by the number that it stands for, its <em>weight</em>. It lists the ways to
 * fill the top half and the bottom half, and a {@link HalfJoin} counts the pairs that fit.
 *
 * <p>A solution has four <em>patterns</em>, which are sets of bits read from the centre outwards. Two column patterns,
 * left and right, say which columns have their queen in the top half. Two row patterns, top and bottom, say which rows
 * have their queen in the left half. The symmetries act simply on the patterns:
 *
 * <ul>
 *   <li>Mirroring left to right swaps the column patterns, and flipping top to bottom inverts them. So only one choice
 *       of columns in four has to be counted.
 *   <li>Transposing swaps the column patterns with the row patterns. So it is enough to find the solutions in which a
 *       column pattern has the highest {@link #rank}. Each half can be tested for that alone, which shortens both lists
 *       before they are joined.
 * </ul>
 */
final class CornerQuadrantCount {
    private final Quadrants quadrants;
    private final HalfJoin join;
    private final int allLines;

    /** The bottoms whose row pattern ranks below the higher column pattern. */
    private final HalfMasks bottoms = new HalfMasks();
    /** The bottoms whose row pattern has the same rank as the higher column pattern. */
    private final HalfMasks tiedBottoms = new HalfMasks();

    CornerQuadrantCount(MiddleCut cut, Quadrants quadrants, HalfJoin join) {
        this.quadrants = quadrants;
        this.join = join;
        allLines = (1 << (cut.size() / 2)) - 1;
    }

    /** Returns the weighted number of solutions that have these two column patterns. */
    long count(int left, int right) {
        int weight = weight(left, right);
        if (weight == 0) {
            return 0;
        }
        int columnRank = Math.max(rank(left), rank(right));
        int queens = Integer.bitCount(left);
        listBottoms(left ^ allLines, right ^ allLines, columnRank);
        Quadrant.Table topLeft = quadrants.topLeft().table(left);
        Quadrant.Table topRight = quadrants.topRight().table(right);
        // A solution counts twice, because its transposed image is skipped. If a row pattern ties with the columns,
        // that image is found too, so each counts once.
        long sum = 0;
        for (int rows = 0; rows <= allLines; rows++) {
            if (Integer.bitCount(rows) == queens
                    && rank(rows) < columnRank
                    && join.addTops(topLeft, rows, topRight, rows ^ allLines)) {
                sum += join.finishBatch(bottoms, tiedBottoms);
            }
        }
        // Only two row patterns tie with the columns: the rank itself and its inverse.
        join.addTiedTops(topLeft, columnRank, topRight, columnRank ^ allLines);
        join.addTiedTops(topLeft, columnRank ^ allLines, topRight, columnRank);
        return weight * (sum + join.finishBatch(bottoms, tiedBottoms));
    }

    private void listBottoms(int left, int right, int columnRank) {
        Quadrant.Table bottomLeft = quadrants.bottomLeft().table(left);
        Quadrant.Table bottomRight = quadrants.bottomRight().table(right);
        bottoms.clear();
        tiedBottoms.clear();
        for (int rows = 0; rows <= allLines; rows++) {
            if (Integer.bitCount(rows) == Integer.bitCount(left) && rank(rows) <= columnRank) {
                join.addBottoms(
                        rank(rows) < columnRank ? bottoms : tiedBottoms,
                        bottomLeft,
                        rows,
                        bottomRight,
                        rows ^ allLines);
            }
        }
    }

    /**
     * Mirroring and flipping turn a choice of columns into up to three others, and only the least of them is counted.
     * Returns the number of choices that this one stands for, or 0 if it is not the least.
     */
    private int weight(int left, int right) {
        long own = key(left, right);
        long mirrored = key(right, left);
        long flipped = key(left ^ allLines, right ^ allLines);
        long rotated = key(right ^ allLines, left ^ allLines);
        if (own > mirrored || own > flipped || own > rotated) {
            return 0;
        }
        return own == mirrored || own == rotated ? 2 : 4;
    }

    private static long key(int left, int right) {
        return (long) left << Integer.SIZE | right;
    }

    /**
     * Orders the patterns. A pattern and its inverse have the same rank, so mirroring and flipping do not change the
     * highest rank.
     */
    private int rank(int pattern) {
        return Math.min(pattern, pattern ^ allLines);
    }
}
