package dev.boardwalk.domain.regions;

import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.deduction.PuzzleBoard;
import dev.boardwalk.domain.deduction.Rule;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A region board while it is being made. Each region has its queen and is in one piece, but some squares belong to no
 * region yet. Reasoning takes those for blocked.
 */
final class PartialRegions implements PuzzleBoard {
    static final int NONE = -1;

    private final int size;
    private final int[] queenOfRegion;
    private final int[] regionAt;
    private final int[] areas;
    private final int[][] neighbours;

    /** Starts with one square in each region: that of the queen in the row of the same number. */
    PartialRegions(int[] queenColumns) {
        size = queenColumns.length;
        queenOfRegion = new int[size];
        regionAt = new int[size * size];
        Arrays.fill(regionAt, NONE);
        for (int row = 0; row < size; row++) {
            queenOfRegion[row] = row * size + queenColumns[row];
            regionAt[queenOfRegion[row]] = row;
        }
        areas = new int[size];
        Arrays.fill(areas, 1);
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
        return queenOfRegion[square / size] == square;
    }

    int area(int region) {
        return areas[region];
    }

    void assign(int square, int region) {
        if (regionAt[square] != NONE) {
            areas[regionAt[square]]--;
        }
        if (region != NONE) {
            areas[region]++;
        }
        regionAt[square] = region;
    }

    /** The squares that are a whole region by themselves. */
    List<Integer> loneSquares() {
        List<Integer> lone = new ArrayList<>();
        for (int region = 0; region < size; region++) {
            if (areas[region] == 1) {
                lone.add(queenOfRegion[region]);
            }
        }
        return lone;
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
    public List<Square> given() {
        return List.of();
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

    /** A view, because a copy for every check would be slow. A free square is listed under region 0, but is blocked. */
    @Override
    public List<Integer> regions() {
        return new AbstractList<>() {
            @Override
            public Integer get(int square) {
                return Math.max(0, regionAt[square]);
            }

            @Override
            public int size() {
                return regionAt.length;
            }
        };
    }

    @Override
    public int diagonalReach() {
        return 1;
    }

    @Override
    public List<Rule> hardestRuleByLevel() {
        return RegionBoard.HARDEST_RULES;
    }
}
