package dev.boardwalk.domain.queens.solve;

import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.queens.Conflict;
import dev.boardwalk.domain.queens.NoSolution;
import dev.boardwalk.domain.queens.Placement;
import dev.boardwalk.domain.queens.QueensProblem;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import java.util.function.IntUnaryOperator;

/** What is left to fill once the given queens stand: the free rows and columns, numbered afresh from 0. */
public final class RemainingBoard {
    private final QueensProblem problem;
    private final Diagonals diagonals;
    private final BitSet takenRows = new BitSet();
    private final BitSet takenColumns = new BitSet();
    /** The blocked squares' indexes, sorted. */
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
                        .flatMap(earlier -> Conflict.between(earlier, queen).stream())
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

    /** A reason, visible without searching, why the board cannot be filled. */
    public Optional<NoSolution> simpleObstacle() {
        if (contradiction.isPresent()) {
            return contradiction;
        }
        for (int line = 0; line < size(); line++) {
            if (isEmpty(line, true)) {
                return Optional.of(new NoSolution.EmptyRow(rows[line]));
            }
        }
        for (int line = 0; line < size(); line++) {
            if (isEmpty(line, false)) {
                return Optional.of(new NoSolution.EmptyColumn(columns[line]));
            }
        }
        return Optional.empty();
    }

    private boolean isEmpty(int line, boolean isRow) {
        for (int step = 0; step < size(); step++) {
            // Givens often crowd one side, so this strides across the line to meet a free square early.
            int other = (int) (step * 1_000_000_007L % size());
            if (isRow ? isOpen(rows[line], columns[other]) : isOpen(rows[other], columns[line])) {
                return false;
            }
        }
        return true;
    }

    /** The number of free rows, and so of free columns. */
    public int size() {
        return rows.length;
    }

    /** Whether a solution may have a queen on this square of the whole board, for all that is simple to see. */
    public boolean allows(Square square) {
        if (takenRows.get(square.row()) || takenColumns.get(square.col())) {
            return problem.given().contains(square);
        }
        return isOpen(square.row(), square.col());
    }

    int boardSize() {
        return problem.size();
    }

    /** The row of the whole board that a free row is. */
    int row(int free) {
        return rows[free];
    }

    int column(int free) {
        return columns[free];
    }

    /** The given queens' diagonals, for a search to add its own to. */
    Diagonals diagonals() {
        return diagonals.copy();
    }

    boolean isOpen(int boardRow, int boardCol) {
        return diagonals.areFree(boardRow, boardCol) && !isBlocked(boardRow, boardCol);
    }

    boolean isBlocked(int boardRow, int boardCol) {
        return blocked.length > 0 && Arrays.binarySearch(blocked, index(boardRow, boardCol)) >= 0;
    }

    /** The whole solution, from the board's column for each free row. */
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
