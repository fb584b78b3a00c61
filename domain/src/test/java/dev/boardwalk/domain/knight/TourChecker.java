package dev.boardwalk.domain.knight;

import static org.assertj.core.api.Assertions.assertThat;

import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import java.util.Collection;
import java.util.List;

/** Checks tours from the rules alone. It shares no code with the solvers, not even the table of directions. */
public final class TourChecker {
    private static final int[][] STEPS = {{-2, 1}, {-1, 2}, {1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}};

    private TourChecker() {}

    /** Fails unless the tour leaves from {@code start} and visits each free square once. Returns its last square. */
    public static Square check(Tour tour, Dimensions board, Square start, Collection<Square> blocked) {
        boolean[][] seen = new boolean[board.rows()][board.cols()];
        blocked.forEach(square -> seen[square.row()][square.col()] = true);
        assertThat(tour.dimensions()).isEqualTo(board);
        assertThat(tour.start()).isEqualTo(start);
        assertThat(tour.length()).isEqualTo(board.rows() * board.cols() - blocked.size());
        int row = start.row();
        int col = start.col();
        for (int step = 0; step < tour.length(); step++) {
            if (step > 0) {
                row += STEPS[tour.direction(step - 1)][0];
                col += STEPS[tour.direction(step - 1)][1];
            }
            if (row < 0 || col < 0 || row >= seen.length || col >= seen[0].length || seen[row][col]) {
                throw new AssertionError(board + " from " + start + ": step " + step + " lands on " + row + "," + col);
            }
            seen[row][col] = true;
        }
        return new Square(row, col);
    }

    public static Square check(Tour tour, Dimensions board, Square start) {
        return check(tour, board, start, List.of());
    }

    public static boolean isJump(Square a, Square b) {
        int down = Math.abs(a.row() - b.row());
        int right = Math.abs(a.col() - b.col());
        return down + right == 3 && down > 0 && right > 0;
    }
}
