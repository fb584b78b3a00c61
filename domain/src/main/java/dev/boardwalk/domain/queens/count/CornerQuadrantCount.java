package dev.boardwalk.domain.queens.count;

/**
 * Counts the solutions whose queens all stand in the four corner quadrants: every solution for even N, and for odd N
 * those with one more queen in the very centre. It finds about one of each eight that are turns and mirror images
 * of each other, and weights it.
 *
 * <p>A board has four patterns, each read from the centre outwards: for the left columns and the right ones, which
 * have their queen in the top half; for the top rows and the bottom ones, which have it in the left half. Mirroring
 * and flipping only swap and invert the column patterns, so one choice in four of them is enough. Transposing
 * swaps the column patterns with the row patterns, so it is enough to find the boards on which a column pattern
 * ranks highest. That test looks at one half at a time, which shortens both lists before they are joined.
 */
final class CornerQuadrantCount {
    private final Quadrants quadrants;
    private final HalfJoin join;
    private final int allLines;

    private final HalfMasks bottoms = new HalfMasks();
    private final HalfMasks tiedBottoms = new HalfMasks();

    CornerQuadrantCount(MiddleCut cut, Quadrants quadrants, HalfJoin join) {
        this.quadrants = quadrants;
        this.join = join;
        allLines = (1 << (cut.size() / 2)) - 1;
    }

    /** The weighted count for the columns that have their queen in the top half. */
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
        // A board stands for its transposed image too, unless a row pattern ties: then that image is found as well.
        long sum = 0;
        for (int rows = 0; rows <= allLines; rows++) {
            if (Integer.bitCount(rows) == queens
                    && rank(rows) < columnRank
                    && join.addTops(topLeft, rows, topRight, rows ^ allLines)) {
                sum += 2 * join.countBoards(bottoms) + join.finishBatch(tiedBottoms);
            }
        }
        sum += 2 * join.countBoards(bottoms) + join.finishBatch(tiedBottoms);
        join.addTops(topLeft, columnRank, topRight, columnRank ^ allLines);
        join.addTops(topLeft, columnRank ^ allLines, topRight, columnRank);
        return weight * (sum + join.countBoards(bottoms) + join.finishBatch(tiedBottoms));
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

    /** How many choices of columns this one stands for, or 0 if another stands for it. */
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

    /** The same for a pattern and its inverse. */
    private int rank(int pattern) {
        return Math.min(pattern, pattern ^ allLines);
    }
}
