package dev.boardwalk.domain.queens.puzzle;

import dev.boardwalk.domain.deduction.Level;
import dev.boardwalk.domain.queens.QueensProblem;
import java.util.Arrays;
import java.util.Optional;

/**
 * Grades a puzzle by solving it as a person does, without guessing. The method is constraint propagation: it places
 * every forced queen, rules out the squares that the level's reasoning can, and repeats until the board is full or
 * nothing changes. That takes polynomial time. Every deduction is sound, so a board that it solves has exactly one
 * solution.
 */
public final class PuzzleGrader {
    private final int size;
    private final int allLines;
    /** For each row, the columns that can still hold its queen, as bits. */
    private final int[] open;

    private int placedRows;

    private PuzzleGrader(int[] open, int placedRows) {
        size = open.length;
        allLines = (1 << size) - 1;
        this.open = open;
        this.placedRows = placedRows;
    }

    /** Returns the lowest level whose reasoning solves the problem, or nothing if none does. N may be up to 30. */
    public static Optional<Level> grade(QueensProblem problem) {
        return Arrays.stream(Level.values())
                .filter(level -> solves(problem, level))
                .findFirst();
    }

    static boolean solves(QueensProblem problem, Level level) {
        int[] open = new int[problem.size()];
        Arrays.fill(open, (1 << open.length) - 1);
        problem.blocked().forEach(square -> open[square.row()] &= ~(1 << square.col()));
        problem.given().forEach(square -> open[square.row()] &= 1 << square.col());
        return new PuzzleGrader(open, 0).solve(level);
    }

    private boolean solve(Level level) {
        while (placeForced()) {
            if (placedRows == allLines) {
                return true;
            }
            if (level == Level.EASY || !ruleOut(level)) {
                return false;
            }
        }
        return false;
    }

    /** Places queens as long as some row or column has only one open square. Returns false if one is left with none. */
    private boolean placeForced() {
        for (int before = -1; before != placedRows; ) {
            before = placedRows;
            if (hasEmptyLine()) {
                return false;
            }
            int once = 0;
            int twice = 0;
            for (int columns : open) {
                twice |= once & columns;
                once |= columns;
            }
            for (int row = 0; row < size; row++) {
                int forced = Integer.bitCount(open[row]) == 1 ? open[row] : open[row] & ~twice;
                if (forced != 0 && (placedRows >> row & 1) == 0) {
                    place(row, Integer.lowestOneBit(forced));
                }
            }
        }
        return true;
    }

    private boolean hasEmptyLine() {
        int columns = 0;
        for (int row = 0; row < size; row++) {
            if (open[row] == 0) {
                return true;
            }
            columns |= open[row];
        }
        return columns != allLines;
    }

    private void place(int row, int queen) {
        for (int other = 0; other < size; other++) {
            int distance = Math.abs(other - row);
            open[other] &= distance == 0 ? queen : ~(queen | queen << distance | queen >>> distance);
        }
        placedRows |= 1 << row;
    }

    /**
     * Supposes a queen on each open square in turn, and rules the square out if the level's reasoning then finds a
     * contradiction. Returns whether any square was ruled out.
     */
    private boolean ruleOut(Level level) {
        boolean any = false;
        for (int row = 0; row < size; row++) {
            for (int rest = (placedRows >> row & 1) == 0 ? open[row] : 0; rest != 0; rest &= rest - 1) {
                PuzzleGrader supposed = new PuzzleGrader(open.clone(), placedRows);
                supposed.place(row, rest & -rest);
                if (level == Level.MEDIUM ? supposed.hasEmptyLine() : !supposed.placeForced()) {
                    open[row] &= ~(rest & -rest);
                    any = true;
                }
            }
        }
        return any;
    }
}
