package dev.boardwalk.domain.queens;

import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.deduction.Attack;
import dev.boardwalk.domain.deduction.PuzzleBoard;
import dev.boardwalk.domain.deduction.Rule;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;

/**
 * An N-Queens problem: the board's size, the queens that are given and the squares that are blocked. A blocked square
 * holds no queen, but attacks cross it. The given queens may contradict each other, in which case the solvers say so.
 */
public record QueensProblem(int size, List<Square> given, List<Square> blocked) implements PuzzleBoard {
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

    /** The problem with a puzzle's given queens and blocked squares. */
    public static QueensProblem of(PuzzleBoard board) {
        return new QueensProblem(board.size(), board.given(), board.blocked());
    }

    public QueensProblem withGiven(List<Square> more) {
        List<Square> queens = new ArrayList<>(given);
        queens.addAll(more);
        return new QueensProblem(size, queens, blocked);
    }

    /**
     * Returns, by row and column, the squares that a search must skip. They are the blocked squares, and the other
     * squares of each given queen's row.
     */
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

    @Override
    public List<Attack> attacks() {
        return Attack.diagonals(size);
    }

    @Override
    public List<Rule> hardestRuleByLevel() {
        return List.of(Rule.LAST_SQUARE, Rule.ATTACKS_ALL, Rule.SUPPOSITION);
    }
}
