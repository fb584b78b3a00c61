package dev.boardwalk.domain.deduction;

/**
 * One row, column or region of a puzzle's board, which must get a set number of queens, usually one. Its index counts
 * from 0.
 */
public record Unit(Kind kind, int index) {
    public enum Kind {
        ROW,
        COLUMN,
        REGION
    }
}
