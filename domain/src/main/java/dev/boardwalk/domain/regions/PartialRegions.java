package dev.boardwalk.domain.regions;

import dev.boardwalk.domain.board.Square;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The board of a coloured-region puzzle while {@link RegionMaker} is making it. Each region has its queens and is in one
 * piece, but some squares may belong to no region yet. Those count as blocked, so the unfinished board can be solved
 * like any other puzzle. A square that is an {@code int} is {@code row * N + col}.
 */
final class PartialRegions implements StarBoard {
    static final int NONE = NO_REGION;

    private final int size;
    private final int stars;
    private final boolean[] hasQueen;

    /** The square of one of each region's queens. */
    private final int[] queenOfRegion;

    private final int[] regionAt;
    private final int[] areas;
    private final int[][] neighbours;

    /** The regions that are to keep their shape, as bits. */
    private int fixed;

    /** The region that has all the squares which no other has taken, or {@code NONE} if they are blocked instead. */
    private int background = NONE;

    /** Starts with no regions. {@code queens} is the solution. */
    PartialRegions(int size, List<Square> queens) {
        this.size = size;
        stars = queens.size() / size;
        hasQueen = new boolean[size * size];
        queens.forEach(queen -> hasQueen[queen.row() * size + queen.col()] = true);
        queenOfRegion = new int[size];
        regionAt = new int[size * size];
        Arrays.fill(regionAt, NONE);
        areas = new int[size];
        neighbours = new int[size * size][];
        Arrays.setAll(neighbours, this::findNeighbours);
    }

    private int[] findNeighbours(int square) {
        int col = square % size;
        int[] found = new int[4];
        int count = 0;
        for (int other :
                new int[] {square - size, square + size, col > 0 ? square - 1 : -1, col < size - 1 ? square + 1 : -1}) {
            if (other >= 0 && other < size * size) {
                found[count++] = other;
            }
        }
        return Arrays.copyOf(found, count);
    }

    /** The squares that share a side with this one. The caller must not change the array. */
    int[] neighbours(int square) {
        return neighbours[square];
    }

    int regionAt(int square) {
        return regionAt[square];
    }

    boolean hasQueen(int square) {
        return hasQueen[square];
    }

    int area(int region) {
        return areas[region];
    }

    boolean isFixed(int region) {
        return region != NONE && (fixed >> region & 1) != 0;
    }

    void setFixed(int region, boolean keepsShape) {
        fixed = keepsShape ? fixed | 1 << region : fixed & ~(1 << region);
    }

    int fixedCount() {
        return Integer.bitCount(fixed);
    }

    int background() {
        return background;
    }

    /** Gives a region all the squares that have none. */
    void makeBackground(int region) {
        background = region;
        for (int square = 0; square < regionAt.length; square++) {
            if (regionAt[square] == NONE) {
                assign(square, region);
            }
        }
    }

    /** Whether another region may take the square. */
    boolean isFree(int square) {
        return regionAt[square] == background && !hasQueen[square];
    }

    /** The squares of a region that are cut off from its queen. */
    int[] cutOff(int region) {
        boolean[] seen = new boolean[regionAt.length];
        countConnected(queenOfRegion[region], seen);
        return IntStream.range(0, seen.length)
                .filter(square -> !seen[square] && regionAt[square] == region)
                .toArray();
    }

    void assign(int square, int region) {
        if (regionAt[square] != NONE) {
            areas[regionAt[square]]--;
        }
        if (region != NONE) {
            areas[region]++;
            queenOfRegion[region] = hasQueen[square] ? square : queenOfRegion[region];
        }
        regionAt[square] = region;
    }

    /** The squares of the regions that have fewer than so many. */
    List<Integer> squaresOfRegionsSmallerThan(int fewest) {
        List<Integer> squares = new ArrayList<>();
        for (int square = 0; square < regionAt.length; square++) {
            if (areas[regionAt[square]] < fewest) {
                squares.add(square);
            }
        }
        return squares;
    }

    /** Whether the square's region would still be in one piece without it. */
    boolean staysConnectedWithout(int square) {
        boolean[] seen = new boolean[regionAt.length];
        seen[square] = true;
        return countConnected(queenOfRegion[regionAt[square]], seen) == areas[regionAt[square]] - 1;
    }

    private int countConnected(int square, boolean[] seen) {
        seen[square] = true;
        int count = 1;
        for (int neighbour : neighbours[square]) {
            if (!seen[neighbour] && regionAt[neighbour] == regionAt[square]) {
                count += countConnected(neighbour, seen);
            }
        }
        return count;
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public List<Square> blocked() {
        List<Square> unassigned = new ArrayList<>();
        for (int square = 0; square < regionAt.length; square++) {
            if (regionAt[square] == NONE) {
                unassigned.add(new Square(square / size, square % size));
            }
        }
        return unassigned;
    }

    /** A view, because a copy for every check would be slow.  */
    @Override
    public List<Integer> regions() {
        return new AbstractList<>() {
            @Override
            public Integer get(int square) {
                return regionAt[square];
            }

            @Override
            public int size() {
                return regionAt.length;
            }
        };
    }

    @Override
    public int stars() {
        return stars;
    }
}
