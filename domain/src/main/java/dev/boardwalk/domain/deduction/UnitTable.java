package dev.boardwalk.domain.deduction;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Holds the squares of each unit of a puzzle's board, and those that each queen would attack, so that the rules of the
 * {@link Reasoner} can look them up. A <em>unit</em> is a row, a column or a region. Units are numbered: first the N
 * rows, then the N columns, and then the N regions if there are any. On 4x4, unit 5 is column 1.
 */
final class UnitTable {
    /** The number of the kind of unit that regions are. */
    static final int REGIONS = 2;

    private static final List<Unit.Kind> KINDS = List.of(Unit.Kind.values());

    private final int size;
    private final List<Attack> attackSteps;
    private final int kindCount;

    /** The number of each square's unit of each kind. */
    private final int[][] unitAt;

    private final SquareSet[] squaresOfUnit;
    private final int[] queensNeeded;

    /** What a queen on each square attacks. A square's set is made when it is first needed, as many never are. */
    private final @Nullable SquareSet[] attacks;

    private int @Nullable [][] regionLines;

    /** A square without a region is blocked, so it does no harm that it is counted to the first. */
    UnitTable(PuzzleBoard board) {
        size = board.size();
        attackSteps = board.attacks();
        List<Integer> regions = board.regions();
        kindCount = regions.isEmpty() ? 2 : 3;
        unitAt = new int[kindCount][size * size];
        attacks = new SquareSet[size * size];
        SquareSet.Builder[] units = new SquareSet.Builder[kindCount * size];
        Arrays.setAll(units, unit -> new SquareSet.Builder(size));
        for (int index = 0; index < size * size; index++) {
            for (int kind = 0; kind < kindCount; kind++) {
                unitAt[kind][index] = kind * size
                        + (kind == 0 ? index / size : kind == 1 ? index % size : Math.max(0, regions.get(index)));
                units[unitAt[kind][index]].add(index);
            }
        }
        squaresOfUnit = new SquareSet[units.length];
        Arrays.setAll(squaresOfUnit, unit -> units[unit].build());
        queensNeeded = new int[units.length];
        Arrays.setAll(queensNeeded, unit -> board.queensNeeded(unit(unit)));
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

    int queensNeeded(int unit) {
        return queensNeeded[unit];
    }

    /** Whether a row needs more than one queen. */
    boolean needsSeveral() {
        return queensNeeded[0] > 1;
    }

    boolean forbidsOnlyTouching() {
        return attackSteps.equals(Attack.TOUCHING);
    }

    /** For each region and each line, which are first the rows and then the columns, the squares that they share, as bits. */
    int[][] regionLines() {
        int[][] known = regionLines;
        if (known == null) {
            known = new int[(kindCount - REGIONS) * size][2 * size];
            for (int square = 0; kindCount > REGIONS && square < size * size; square++) {
                int[] lines = known[unitAt[REGIONS][square] - REGIONS * size];
                lines[square / size] |= 1 << (square % size);
                lines[size + square % size] |= 1 << (square / size);
            }
            regionLines = known;
        }
        return known;
    }

    /** The number of the row (kind 0), column (kind 1) or region (kind 2) in which a square lies. */
    int unitAt(int kind, int square) {
        return unitAt[kind][square];
    }

    SquareSet squaresOf(int unit) {
        return squaresOfUnit[unit];
    }

    SquareSet squaresOf(Unit unit) {
        return squaresOfUnit[numberOf(unit)];
    }

    int numberOf(Unit unit) {
        return KINDS.indexOf(unit.kind()) * size + unit.index();
    }

    Unit unit(int number) {
        return new Unit(KINDS.get(number / size), number % size);
    }

    /** The other squares that a queen on this one rules out by herself, whatever else stands on the board. */
    SquareSet attackedFrom(int square) {
        SquareSet known = attacks[square];
        if (known != null) {
            return known;
        }
        SquareSet.Builder squares = new SquareSet.Builder(size);
        for (Attack attack : attackSteps) {
            int row = square / size + attack.down();
            int col = square % size + attack.across();
            if (row >= 0 && row < size && col >= 0 && col < size) {
                squares.add(row * size + col);
            }
        }
        for (int kind = 0; kind < kindCount; kind++) {
            if (queensNeeded[unitAt[kind][square]] == 1) {
                squares.addAll(squaresOfUnit[unitAt[kind][square]]);
            }
        }
        SquareSet attacked = squares.remove(square).build();
        attacks[square] = attacked;
        return attacked;
    }
}
