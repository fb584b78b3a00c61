package dev.boardwalk.domain.queens.solve;

import dev.boardwalk.domain.board.Clash;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.queens.NoSolution;
import dev.boardwalk.domain.queens.Placement;
import dev.boardwalk.domain.queens.QueensProblem;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import java.util.function.IntUnaryOperator;

/**
 * The part of a board that is left to fill once the given queens are in place. Its rows and columns are those without a
 * given queen, which are called <em>free</em> and are numbered afresh from 0. It also finds the reasons for having no
 * solution that need no search.
 */
public final class RemainingBoard {
    private final QueensProblem problem;
    private final Diagonals diagonals;
    private final BitSet takenRows = new BitSet();
    private final BitSet takenColumns = new BitSet();
    /** The indexes of the blocked squares, sorted for binary search. */
    private final long[] blocked;

    private final int[] rows;
    private final int[] columns;
    private final Optional<NoSolution> contradiction;

    public RemainingBoard(QueensProblem problem) {
        this.problem = problem;
        diagonals = new Diagonals(problem.size());
        blocked = new long[problem.blocked().size()];
        Arrays.setAll(
                blocked,
                i -> index(
                        problem.blocked().get(i).row(), problem.blocked().get(i).col()));
        Arrays.sort(blocked);
        contradiction = placeGivens();
        rows = freeLines(takenRows);
        columns = freeLines(takenColumns);
    }

    private Optional<NoSolution> placeGivens() {
        for (Square queen : problem.given()) {
            if (isBlocked(queen.row(), queen.col())) {
                return Optional.of(new NoSolution.GivenIsBlocked(queen));
            }
            if (takenRows.get(queen.row())
                    || takenColumns.get(queen.col())
                    || !diagonals.areFree(queen.row(), queen.col())) {
                return problem.given().stream()
                        .flatMap(earlier -> Clash.onALine(earlier, queen).stream())
                        .findFirst()
                        .map(NoSolution.GivensAttack::new);
            }
            takenRows.set(queen.row());
            takenColumns.set(queen.col());
            diagonals.toggle(queen.row(), queen.col());
        }
        return Optional.empty();
    }

    private int[] freeLines(BitSet taken) {
        int[] free = new int[problem.size() - taken.cardinality()];
        for (int i = 0, line = taken.nextClearBit(0); i < free.length; i++, line = taken.nextClearBit(line + 1)) {
            free[i] = line;
        }
        return free;
    }

    /**
     * Returns a reason why the board has no solution, if one is visible without searching: the given queens break the
     * rules, or a free row or column has no square left.
     */
    public Optional<NoSolution> simpleObstacle() {
        if (contradiction.isPresent()) {
            return contradiction;
        }
        for (int line = 0; line < freeRowCount(); line++) {
            if (isEmpty(line, /* isRow= */ true)) {
                return Optional.of(new NoSolution.EmptyRow(rows[line]));
            }
        }
        for (int line = 0; line < freeRowCount(); line++) {
            if (isEmpty(line, /* isRow= */ false)) {
                return Optional.of(new NoSolution.EmptyColumn(columns[line]));
            }
        }
        return Optional.empty();
    }

    private boolean isEmpty(int line, boolean isRow) {
        for (int step = 0; step < freeRowCount(); step++) {
            // Given queens often crowd one side of the board, so a large stride meets an open square sooner than a scan
            // from one end. The stride is prime, so every square is visited.
            int other = (int) (step * 1_000_000_007L % freeRowCount());
            if (isRow ? isOpen(rows[line], columns[other]) : isOpen(rows[other], columns[line])) {
                return false;
            }
        }
        return true;
    }

    /** The number of free rows, which is also the number of free columns. */
    public int freeRowCount() {
        return rows.length;
    }

    /** Whether a square of the whole board holds a given queen, or is neither blocked nor attacked by one. */
    public boolean allows(Square square) {
        if (takenRows.get(square.row()) || takenColumns.get(square.col())) {
            return problem.given().contains(square);
        }
        return isOpen(square.row(), square.col());
    }

    int boardSize() {
        return problem.size();
    }

    /** Converts the number of a free row to its number on the whole board. */
    int row(int free) {
        return rows[free];
    }

    int column(int free) {
        return columns[free];
    }

    /** Returns a copy of the given queens' diagonals, to which a search can add its own. */
    Diagonals diagonals() {
        return diagonals.copy();
    }

    boolean isOpen(int boardRow, int boardCol) {
        return diagonals.areFree(boardRow, boardCol) && !isBlocked(boardRow, boardCol);
    }

    boolean isBlocked(int boardRow, int boardCol) {
        return blocked.length > 0 && Arrays.binarySearch(blocked, index(boardRow, boardCol)) >= 0;
    }

    /** Makes the whole solution from the given queens and a column of the board for each free row. */
    Placement complete(IntUnaryOperator boardColumnOfFreeRow) {
        int[] all = new int[problem.size()];
        problem.given().forEach(queen -> all[queen.row()] = queen.col());
        for (int free = 0; free < rows.length; free++) {
            all[rows[free]] = boardColumnOfFreeRow.applyAsInt(free);
        }
        return Placement.view(all.length, row -> all[row]);
    }

    private long index(int row, int col) {
        return (long) row * problem.size() + col;
    }
}
