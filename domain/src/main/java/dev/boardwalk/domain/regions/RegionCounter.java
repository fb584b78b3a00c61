package dev.boardwalk.domain.regions;

import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.deduction.Position;
import dev.boardwalk.domain.deduction.Reasoner;
import dev.boardwalk.domain.deduction.Rule;
import dev.boardwalk.domain.deduction.SolutionSearch;
import dev.boardwalk.domain.deduction.SquareSet;
import dev.boardwalk.domain.search.Budget;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;

/**
 * Counts a region board's solutions by dynamic programming, a row at a time. What can follow a row depends only on the
 * columns and regions that are used, and on the column of the row's own queen. So placements that agree in those are
 * merged, and only their number is kept, in {@link RowStates}. That counts billions of solutions without visiting them.
 * The number of states still grows exponentially with N.
 */
public final class RegionCounter {
    /** A board with no more solutions than this has them found one by one, which reasoning makes quicker. */
    private static final int FEW_SOLUTIONS = 100;

    private static final int STEPS_BETWEEN_BUDGET_CHECKS = 4096;

    private final int size;
    private final Budget budget;
    private final int[][] regionAt;

    /** For each row, the columns that reasoning has not ruled out, as bits. */
    private final int[] columnsOfRow;

    /** For each row, the regions that have a possible square in it or below it, as bits. */
    private final int[] regionsFromRow;

    private int steps;
    private boolean gaveUp;

    private RegionCounter(RegionBoard board, Budget budget) {
        this.budget = budget;
        size = board.size();
        regionAt = new int[size][size];
        columnsOfRow = new int[size];
        regionsFromRow = new int[size + 1];
        Position reasoned = Reasoner.run(Position.start(board), Rule.ANY_GROUP, Integer.MAX_VALUE)
                .end();
        for (SquareSet possible : List.of(reasoned.open(), reasoned.queens())) {
            for (Square square : possible.squares()) {
                regionAt[square.row()][square.col()] = board.regionOf(square);
                columnsOfRow[square.row()] |= 1 << square.col();
                for (int row = 0; row <= square.row(); row++) {
                    regionsFromRow[row] |= 1 << board.regionOf(square);
                }
            }
        }
    }

    /** Returns the number of solutions, or nothing if the budget runs out first. */
    public static Optional<BigInteger> count(RegionBoard board, long memoryBytes, Budget budget) {
        return SolutionSearch.upTo(FEW_SOLUTIONS + 1, Position.start(board), budget)
                .flatMap(found -> found.size() <= FEW_SOLUTIONS
                        ? Optional.of(BigInteger.valueOf(found.size()))
                        : countByRows(board, memoryBytes, budget));
    }

    static Optional<BigInteger> countByRows(RegionBoard board, long memoryBytes, Budget budget) {
        RegionCounter counter = new RegionCounter(board, budget);
        BigInteger count = counter.countFrom(0, new RowStates(0, 0), memoryBytes);
        return counter.gaveUp ? Optional.empty() : Optional.of(count);
    }

    /** Returns the number of solutions that continue the given states, which have queens in all rows above this one. */
    private BigInteger countFrom(int firstRow, RowStates first, long memoryBytes) {
        BigInteger count = BigInteger.ZERO;
        RowStates current = first;
        for (int row = firstRow; row < size && !gaveUp; row++) {
            RowStates next = new RowStates(row + 1, memoryBytes / 3);
            for (int index = 0; index < current.size() && !gaveUp; index++) {
                if (next.isFull()) {
                    // Counts simply add up, so states that fill the memory are finished first. Fewer are merged that
                    // way.
                    count = count.add(countFrom(row + 1, next, memoryBytes - current.bytes() - next.bytes()));
                    next = new RowStates(row + 1, memoryBytes / 3);
                }
                placeQueens(row, current, index, next);
                gaveUp |= ++steps % STEPS_BETWEEN_BUDGET_CHECKS == 0 && budget.isSpent();
            }
            current = next;
        }
        return gaveUp ? count : count.add(current.total());
    }

    /** Adds to the next states each one that a queen in this row makes of the state at the index. */
    private void placeQueens(int row, RowStates current, int index, RowStates next) {
        int regions = current.regions(index);
        for (int free = columnsOfRow[row] & ~current.columns(index); free != 0; free &= free - 1) {
            int col = Integer.numberOfTrailingZeros(free);
            int regionsAfter = regions | 1 << regionAt[row][col];
            boolean everyRegionIsPossible = Integer.bitCount(regionsAfter | regionsFromRow[row + 1]) == size;
            if (regionsAfter != regions && everyRegionIsPossible) {
                next.extend(current, index, col, regionAt[row][col]);
            }
        }
    }
}
