package dev.boardwalk.domain.queens.local;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * Keeps track of which queens of a board are attacked, so that {@link MinConflicts} can pick one to move. After a move,
 * it tests only the queens that were attacked before and those in line with the moved one. That is much faster than
 * testing every queen at each step.
 */
final class AttackedQueens {
    private final FullBoard board;
    private final Set<Integer> rows = new LinkedHashSet<>();

    AttackedQueens(FullBoard board) {
        this.board = board;
        IntStream.range(0, board.size()).filter(this::isAttacked).forEach(rows::add);
    }

    /** The row of one of the attacked queens, of which there must be some. */
    int randomRow(RandomGenerator random) {
        return List.copyOf(rows).get(random.nextInt(rows.size()));
    }

    /** Moves a row's queen on the board. */
    LocalStep move(int row, int col) {
        LocalStep step = board.move(row, col);
        for (int other = 0; other < board.size(); other++) {
            int across = Math.abs(board.column(other) - col);
            if (across == 0 || across == Math.abs(other - row)) {
                rows.add(other);
            }
        }
        rows.removeIf(other -> !isAttacked(other));
        return step;
    }

    private boolean isAttacked(int row) {
        return board.attackersOf(row, board.column(row)) > 0;
    }
}
