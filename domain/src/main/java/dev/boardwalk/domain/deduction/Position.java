package dev.boardwalk.domain.deduction;

import dev.boardwalk.domain.board.Square;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/**
 * How far a puzzle has been solved: the queens that are placed, and the squares that are still open. A square is
 * <em>open</em> while it may still get a queen. A position is immutable, so each {@link Deduction} gives a new one.
 *
 * <p>A <em>unit</em> is a row, a column or a region, and is named here by its number in the {@link UnitTable}. A square
 * that is an {@code int} is {@code row * N + col}.
 */
public final class Position {
    private final UnitTable table;
    private final SquareSet queens;
    private final SquareSet open;

    /** How many queens each unit still needs. */
    private final int[] missing;

    /** The numbers of the units that still need a queen. */
    private final int[] unfilled;

    /** How many open squares each unit has. Every rule asks for that, so it is worked out once. */
    private final int[] openCounts;

    private final int tightestUnit;

    private Position(UnitTable table, SquareSet queens, SquareSet open, int[] missing, int[] unfilled) {
        this.missing = missing;
        this.table = table;
        this.queens = queens;
        this.open = open;
        this.unfilled = unfilled;
        openCounts = new int[table.unitCount()];
        int tightest = -1;
        int fewest = Integer.MAX_VALUE;
        for (int unit : unfilled) {
            openCounts[unit] = open.countCommon(table.squaresOf(unit));
            if (spareSquares(unit) <= fewest) {
                fewest = spareSquares(unit);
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
        Position position = withoutQueens(table, all.build().minus(SquareSet.of(board.size(), board.blocked())));
        for (Square queen : board.given()) {
            position = position.withQueen(queen);
        }
        return position;
    }

    private static Position withoutQueens(UnitTable table, SquareSet open) {
        int[] units = new int[table.unitCount()];
        Arrays.setAll(units, unit -> unit);
        int[] missing = new int[units.length];
        Arrays.setAll(missing, table::queensNeeded);
        return new Position(table, SquareSet.empty(table.size()), open, missing, units);
    }

    /** This position with a queen more. If her square is not open, the result has no solution. */
    public Position withQueen(Square square) {
        int index = square.row() * size() + square.col();
        if (queens.contains(index)) {
            return this;
        }
        return open.contains(index) ? withQueen(index) : withoutQueens(table, SquareSet.empty(size()));
    }

    Position withQueen(int square) {
        int[] stillMissing = missing.clone();
        int filled = 0;
        for (int kind = 0; kind < table.kindCount(); kind++) {
            filled += --stillMissing[table.unitAt(kind, square)] == 0 ? 1 : 0;
        }
        int[] stillUnfilled = new int[unfilled.length - filled];
        int count = 0;
        for (int unit : unfilled) {
            if (stillMissing[unit] > 0) {
                stillUnfilled[count++] = unit;
            }
        }
        SquareSet queen = SquareSet.single(size(), square);
        return new Position(
                table, queens.union(queen), open.minus(queen).minus(ruledOutBy(square)), stillMissing, stillUnfilled);
    }

    /**
     * The other squares that a new queen would rule out: those that she attacks, and the rest of each unit that she
     * fills.
     */
    SquareSet ruledOutBy(int square) {
        SquareSet out = table.attackedFrom(square);
        for (int kind = 0; kind < table.kindCount(); kind++) {
            int unit = table.unitAt(kind, square);
            // The table has already included the units that need a single queen.
            if (missing[unit] == 1 && table.queensNeeded(unit) > 1) {
                out = out.union(table.squaresOf(unit).minus(SquareSet.single(size(), square)));
            }
        }
        return out;
    }

    /** This position with some squares ruled out. */
    public Position without(Collection<Square> squares) {
        return without(SquareSet.of(size(), squares));
    }

    Position without(SquareSet squares) {
        return new Position(table, queens, open.minus(squares), missing, unfilled);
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

    /** Whether some unit has fewer open squares than it needs queens. */
    public boolean isContradictory() {
        return !isSolved() && spareSquares(tightestUnit) < 0;
    }

    /** A unit that has fewer open squares than it needs queens, if there is one. */
    public Optional<Unit> emptiedUnit() {
        return isContradictory() ? Optional.of(table.unit(tightestUnit)) : Optional.empty();
    }

    /**
     * The unfilled unit with the fewest spare squares. Among equals it is the last, so a region comes before a line.
     */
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

    int queensMissing(int unit) {
        return missing[unit];
    }

    int queensMissing(List<Unit> units) {
        int sum = 0;
        for (Unit unit : units) {
            sum += missing[table.numberOf(unit)];
        }
        return sum;
    }

    /** How many of a unit's open squares will stay empty. At 0, each of them gets a queen. */
    int spareSquares(int unit) {
        return openCounts[unit] - missing[unit];
    }

    boolean someUnitLacksSeveralQueens() {
        for (int unit : unfilled) {
            if (missing[unit] > 1) {
                return true;
            }
        }
        return false;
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
