package dev.boardwalk.domain.queens;

import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;

/**
 * A board to fill with queens, around the given ones. A blocked square holds no queen, and attacks cross it.
 * The givens may contradict each other; the solvers then say so.
 */
public record QueensProblem(int size, List<Square> given, List<Square> blocked) {
    public QueensProblem {
        given = List.copyOf(new LinkedHashSet<>(given));
        blocked = List.copyOf(blocked);
        Dimensions board = Dimensions.square(size);
        for (List<Square> squares : List.of(given, blocked)) {
            for (Square square : squares) {
                if (!board.contains(square)) {
                    throw new IllegalArgumentException(square + " is off the " + board + " board");
                }
            }
        }
    }

    public static QueensProblem empty(int size) {
        return new QueensProblem(size, List.of(), List.of());
    }

    public QueensProblem withGiven(List<Square> more) {
        List<Square> queens = new ArrayList<>(given);
        queens.addAll(more);
        return new QueensProblem(size, queens, blocked);
    }

    /** By row and column: the blocked squares, and all but the given one in a row that has one. */
    boolean[][] ruledOut() {
        boolean[][] ruledOut = new boolean[size][size];
        for (Square square : blocked) {
            ruledOut[square.row()][square.col()] = true;
        }
        for (Square queen : given) {
            for (int col = 0; col < size; col++) {
                ruledOut[queen.row()][col] |= col != queen.col();
            }
        }
        return ruledOut;
    }

    public boolean isEmpty() {
        return given.isEmpty() && blocked.isEmpty();
    }

    public Dimensions dimensions() {
        return Dimensions.square(size);
    }
}
