package dev.boardwalk.domain.deduction;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A board's units and attacks as sets of squares. Units are numbered: first the N rows, then the N columns, and then
 * the N regions if there are any.
 */
final class UnitTable {
    /** The number of the kind of unit that regions are. */
    static final int REGIONS = 2;

    private static final List<Unit.Kind> KINDS = List.of(Unit.Kind.values());

    private final int size;
    private final int diagonalReach;
    private final int kindCount;

    /** The number of each square's unit of each kind. */
    private final int[][] unitAt;

    private final SquareSet[] squaresOfUnit;

    /** What a queen on each square attacks. A square's set is made when it is first needed, as many never are. */
    private final @Nullable SquareSet[] attacks;

    UnitTable(PuzzleBoard board) {
        size = board.size();
        diagonalReach = board.diagonalReach();
        List<Integer> regions = board.regions();
        kindCount = regions.isEmpty() ? 2 : 3;
        unitAt = new int[kindCount][size * size];
        attacks = new SquareSet[size * size];
        SquareSet.Builder[] units = new SquareSet.Builder[kindCount * size];
        Arrays.setAll(units, unit -> new SquareSet.Builder(size));
        for (int index = 0; index < size * size; index++) {
            for (int kind = 0; kind < kindCount; kind++) {
                unitAt[kind][index] =
                        kind * size + (kind == 0 ? index / size : kind == 1 ? index % size : regions.get(index));
                units[unitAt[kind][index]].add(index);
            }
        }
        squaresOfUnit = new SquareSet[units.length];
        Arrays.setAll(squaresOfUnit, unit -> units[unit].build());
    }

    int size() {
        return size;
    }

    /** How many kinds of unit there are: two, or three with regions. */
    int kindCount() {
        return kindCount;
    }

    int unitCount() {
        return squaresOfUnit.length;
    }

    /** The number of the row (kind 0), column (kind 1) or region (kind 2) in which a square lies. */
    int unitAt(int kind, int square) {
        return unitAt[kind][square];
    }

    SquareSet squaresOf(int unit) {
        return squaresOfUnit[unit];
    }

    SquareSet squaresOf(Unit unit) {
        return squaresOfUnit[KINDS.indexOf(unit.kind()) * size + unit.index()];
    }

    Unit unit(int number) {
        return new Unit(KINDS.get(number / size), number % size);
    }

    /** The squares that a queen on this square attacks. Her own square is not among them. */
    SquareSet attackedFrom(int square) {
        SquareSet known = attacks[square];
        if (known != null) {
            return known;
        }
        SquareSet.Builder lines = diagonalsFrom(square / size, square % size);
        for (int kind = 0; kind < kindCount; kind++) {
            lines.addAll(squaresOfUnit[unitAt[kind][square]]);
        }
        SquareSet attacked = lines.remove(square).build();
        attacks[square] = attacked;
        return attacked;
    }

    private SquareSet.Builder diagonalsFrom(int row, int col) {
        SquareSet.Builder diagonals = new SquareSet.Builder(size);
        for (int other = Math.max(0, row - diagonalReach); other <= Math.min(size - 1, row + diagonalReach); other++) {
            int distance = Math.abs(other - row);
            if (col - distance >= 0) {
                diagonals.add(other * size + col - distance);
            }
            if (col + distance < size) {
                diagonals.add(other * size + col + distance);
            }
        }
        return diagonals;
    }
}
