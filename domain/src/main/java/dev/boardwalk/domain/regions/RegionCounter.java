package dev.boardwalk.domain.regions;

import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.deduction.Position;
import dev.boardwalk.domain.deduction.Reasoner;
import dev.boardwalk.domain.deduction.Rule;
import dev.boardwalk.domain.deduction.SolutionSearch;
import dev.boardwalk.domain.deduction.SquareSet;
import dev.boardwalk.domain.search.Budget;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Counts a region board's solutions by backtracking with a memo, a row at a time. What can follow a row depends only on
 * the columns and regions that are used and on that row's own queen, so each such state is counted once. That counts
 * billions of solutions without visiting them. The worst case still takes exponential time.
 */
public final class RegionCounter {
    /** A board with no more solutions than this has them found one by one, which reasoning makes quicker. */
    private static final int FEW_SOLUTIONS = 100;

    /** Once the memo holds this many states it takes no more, which keeps it to about 100 MB. */
    private static final int LARGEST_MEMO = 1_000_000;

    private static final int STEPS_BETWEEN_BUDGET_CHECKS = 4096;

    private final int size;
    private final Budget budget;
    private final int[][] regionAt;

    /** For each row, the columns that reasoning has not ruled out, as bits. */
    private final int[] columnsOfRow;

    /** For each row, the regions that have a possible square in it or below it, as bits. */
    private final int[] regionsFromRow;

    private final Map<State, BigInteger> memo = new HashMap<>();
    private int steps;
    private boolean gaveUp;

    /** The used columns and regions, and the columns that the latest queen touches in the next row, all as bits. */
    private record State(int columns, int regions, int touched) {
        /** The generated hash would be the same for many sets of bits. */
        @Override
        public int hashCode() {
            return Long.hashCode((((long) columns << 32 | regions) * 31 + touched) * 0x9E3779B97F4A7C15L);
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof State state
                    && columns == state.columns
                    && regions == state.regions
                    && touched == state.touched;
        }
    }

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
    public static Optional<BigInteger> count(RegionBoard board, Budget budget) {
        return SolutionSearch.upTo(FEW_SOLUTIONS + 1, Position.start(board), budget)
                .flatMap(found -> found.size() <= FEW_SOLUTIONS
                        ? Optional.of(BigInteger.valueOf(found.size()))
                        : countWithMemo(board, budget));
    }

    static Optional<BigInteger> countWithMemo(RegionBoard board, Budget budget) {
        RegionCounter counter = new RegionCounter(board, budget);
        BigInteger count = counter.countFrom(0, new State(0, 0, 0));
        return counter.gaveUp ? Optional.empty() : Optional.of(count);
    }

    private BigInteger countFrom(int row, State state) {
        gaveUp |= ++steps % STEPS_BETWEEN_BUDGET_CHECKS == 0 && budget.isSpent();
        boolean aRegionWasMissed = Integer.bitCount(state.regions() | regionsFromRow[row]) < size;
        if (gaveUp || aRegionWasMissed) {
            return BigInteger.ZERO;
        }
        BigInteger known = row == size ? BigInteger.ONE : memo.get(state);
        if (known != null) {
            return known;
        }
        BigInteger count = BigInteger.ZERO;
        for (int free = columnsOfRow[row] & ~state.columns() & ~state.touched(); free != 0; free &= free - 1) {
            int column = Integer.lowestOneBit(free);
            int region = 1 << regionAt[row][Integer.numberOfTrailingZeros(free)];
            if ((state.regions() & region) == 0) {
                int columns = state.columns() | column;
                int touched = (column << 1 | column >> 1) & ~columns;
                count = count.add(countFrom(row + 1, new State(columns, state.regions() | region, touched)));
            }
        }
        if (memo.size() < LARGEST_MEMO) {
            memo.put(state, count);
        }
        return count;
    }
}
