package dev.boardwalk.domain.queens.solve;

import dev.boardwalk.domain.queens.Placement;

/**
 * Gives a solution by formula, for every N except 2 and 3. A row's column is computed on demand, in constant time and
 * memory.
 *
 * <p>The queens form two staircases, in which each queen is a knight's move from the one before. For N = 6, the columns
 * are 1, 3, 5 and then 0, 2, 4.
 */
final class FormulaSolution {
    private FormulaSolution() {}

    static Placement of(int size) {
        int even = size - size % 2;
        // Neither formula uses the main diagonal, so an odd board is the even one with one more queen in the last
        // corner.
        return Placement.view(size, row -> row == even ? even : column(even, row));
    }

    private static int column(int size, int row) {
        int half = size / 2;
        if (size % 6 != 2) {
            return row < half ? 2 * row + 1 : 2 * (row - half);
        }
        // For these sizes the plain staircases would share a diagonal, so they begin in the middle and wrap round. For
        // N = 8, the columns are 3, 5, 7, 1 and then 6, 0, 2, 4.
        return row < half ? (2 * row + half - 1) % size : size - 1 - column(size, size - 1 - row);
    }
}
