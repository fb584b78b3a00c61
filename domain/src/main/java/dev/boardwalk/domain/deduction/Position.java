package dev.boardwalk.domain.deduction;

import dev.boardwalk.domain.board.Square;
import java.util.Arrays;
import java.util.Collection;
import java.util.Optional;
import java.util.stream.IntStream;

/** How far a puzzle has been solved: the queens that are placed, and the squares that are still open. It is immutable. */
public final class Position {
    private final UnitTable table;
    private final SquareSet queens;
    private final SquareSet open;

    /** The numbers of the units that still need a queen. */
    private final int[] unfilled;

    /** How many open squares each unit has. Every rule asks for that, so it is worked out once. */
    private final int[] openCounts;

    private final int tightestUnit;

    private Position(UnitTable table, SquareSet queens, SquareSet open, int[] unfilled) {
        this.table = table;
        this.queens = queens;
        this.open = open;
        this.unfilled = unfilled;
        openCounts = new int[table.unitCount()];
        int tightest = -1;
        int fewest = Integer.MAX_VALUE;
        for (int unit : unfilled) {
            openCounts[unit] = open.countCommon(table.squaresOf(unit));
            if (openCounts[unit] <= fewest) {
                fewest = openCounts[unit];
                tightest = unit;
            }
        }
        tightestUnit = tightest;
    }

    /** The position before the first deduction, with the given queens in place. */
    public static Position start(PuzzleBoard board) {
        UnitTable table = new UnitTable(board);
        SquareSet.Builder all = new SquareSet.Builder(board.size());
        for (int row = 0; row < board.size(); row++) {
            all.addAll(table.squaresOf(row));
        }
        int[] units = new int[table.unitCount()];
        Arrays.setAll(units, unit -> unit);
        Position position = new Position(
                table,
                SquareSet.empty(board.size()),
                all.build().minus(SquareSet.of(board.size(), board.blocked())),
                units);
        for (Square queen : board.given()) {
            position = position.withQueen(queen);
        }
        return position;
    }

    /** This position with a queen more. If her square is not open, the result has no solution. */
    public Position withQueen(Square square) {
        int index = square.row() * size() + square.col();
        if (queens.contains(index)) {
            return this;
        }
        SquareSet none = SquareSet.empty(size());
        return open.contains(index)
                ? withQueen(index)
                : new Position(
                        table, none, none, IntStream.range(0, table.unitCount()).toArray());
    }

    Position withQueen(int square) {
        SquareSet queen = SquareSet.single(size(), square);
        int[] stillUnfilled = new int[unfilled.length - table.kindCount()];
        int row = table.unitAt(0, square);
        int column = table.unitAt(1, square);
        int lastKind = table.unitAt(table.kindCount() - 1, square);
        int count = 0;
        for (int unit : unfilled) {
            if (unit != row && unit != column && unit != lastKind) {
                stillUnfilled[count++] = unit;
            }
        }
        return new Position(
                table, queens.union(queen), open.minus(queen).minus(table.attackedFrom(square)), stillUnfilled);
    }

    /** This position with some squares ruled out. */
    public Position without(Collection<Square> squares) {
        return without(SquareSet.of(size(), squares));
    }

    Position without(SquareSet squares) {
        return new Position(table, queens, open.minus(squares), unfilled);
    }

    public Position after(Deduction deduction) {
        return deduction.place().isEmpty()
                ? without(deduction.remove())
                : withQueen(deduction.place().first());
    }

    public SquareSet queens() {
        return queens;
    }

    public SquareSet open() {
        return open;
    }

    public boolean isSolved() {
        return unfilled.length == 0;
    }

    /** Whether some unit that needs a queen has no open square. */
    public boolean isContradictory() {
        return !isSolved() && openCounts[tightestUnit()] == 0;
    }

    /** A unit that needs a queen and has no open square, if there is one. */
    public Optional<Unit> emptiedUnit() {
        return isContradictory() ? Optional.of(table.unit(tightestUnit)) : Optional.empty();
    }

    /** The unfilled unit with the fewest open squares. Among equals it is the last, so a region comes before a line. */
    int tightestUnit() {
        return tightestUnit;
    }

    /** The caller must not change the array. */
    int[] unfilledUnits() {
        return unfilled;
    }

    int openCount(int unit) {
        return openCounts[unit];
    }

    SquareSet openIn(int unit) {
        return open.intersection(table.squaresOf(unit));
    }

    UnitTable table() {
        return table;
    }

    int size() {
        return table.size();
    }
}
