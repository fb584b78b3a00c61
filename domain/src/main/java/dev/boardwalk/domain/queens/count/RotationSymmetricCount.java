package dev.boardwalk.domain.queens.count;

import dev.boardwalk.domain.search.Budget;
import java.util.Arrays;
import java.util.OptionalLong;

/**
 * Counts the N-Queens solutions that a rotation leaves unchanged. {@link DistinctPlan} needs this number in order to
 * count rotations and mirror images as one solution. A solution counts once if the half turn leaves it unchanged, and
 * three times if the two quarter turns do as well.
 *
 * <p>The method is backtracking over the top half only. Each queen is placed together with its image under the half
 * turn, so the search is half as deep as the usual one.
 */
final class RotationSymmetricCount {
    private static final int PLACEMENTS_BETWEEN_CHECKS = 1 << 20;

    private final int last;
    private final int half;
    private final int[] allowed;
    private final int[] columns;
    private final Budget budget;
    private long placed;
    private boolean gaveUp;

    /** Prepares to count only the solutions whose first two rows have their queens in these columns. */
    RotationSymmetricCount(int size, int first, int second, Budget budget) {
        this.budget = budget;
        last = size - 1;
        half = size / 2;
        columns = new int[size];
        allowed = new int[size];
        Arrays.fill(allowed, (1 << size) - 1);
        allowed[0] = 1 << first;
        allowed[1] = 1 << second;
    }

    OptionalLong count() {
        // On an odd board, the middle row's queen must be its own image, so it stands on the centre square.
        columns[half] = half;
        long count = last % 2 == 0 ? fill(0, 1 << half, 1L << last, 1L << last) : fill(0, 0, 0, 0);
        return gaveUp ? OptionalLong.empty() : OptionalLong.of(count);
    }

    /**
     * Fills the top half from this row on. A queen sets bit {@code col} of {@code taken}, bit {@code row + col} of
     * {@code rising} and bit {@code col - row + last} of {@code falling}.
     */
    private long fill(int row, int taken, long rising, long falling) {
        if (row == half) {
            return hasQuarterTurnSymmetry() ? 3 : 1;
        }
        long count = 0;
        for (int safe = allowed[row] & ~(taken | (int) (rising >>> row) | (int) (falling >>> (last - row)));
                safe != 0 && !gaveUp;
                safe &= safe - 1) {
            gaveUp = ++placed % PLACEMENTS_BETWEEN_CHECKS == 0 && budget.isSpent();
            int col = Integer.numberOfTrailingZeros(safe);
            // On either long diagonal, a queen would attack its own image.
            if (col != row && col != last - row) {
                columns[row] = col;
                columns[last - row] = last - col;
                count += fill(
                        row + 1,
                        taken | 1 << col | 1 << (last - col),
                        rising | withOpposite(row + col),
                        falling | withOpposite(col - row + last));
            }
        }
        return count;
    }

    private long withOpposite(int diagonal) {
        return 1L << diagonal | 1L << (2 * last - diagonal);
    }

    private boolean hasQuarterTurnSymmetry() {
        for (int row = 0; row < half; row++) {
            if (columns[columns[row]] != last - row) {
                return false;
            }
        }
        return true;
    }
}
