package dev.boardwalk.domain.queens.solve;

import dev.boardwalk.domain.queens.Placement;

/** A solution by formula, for every N but 2 and 3: two flights of queens, each a knight's move from the last. */
final class FormulaSolution {
    private FormulaSolution() {}

    static Placement of(int size) {
        int even = size - size % 2;
        // Neither formula uses the main diagonal, so an odd board adds a queen in its corner.
        return Placement.view(size, row -> row == even ? even : column(even, row));
    }

    private static int column(int size, int row) {
        int half = size / 2;
        if (size % 6 != 2) {
            return row < half ? 2 * row + 1 : 2 * (row - half);
        }
        // Plain flights would share a diagonal here, so they begin in the middle and wrap round.
        return row < half ? (2 * row + half - 1) % size : size - 1 - column(size, size - 1 - row);
    }
}
