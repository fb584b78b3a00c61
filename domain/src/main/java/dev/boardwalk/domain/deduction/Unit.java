package dev.boardwalk.domain.deduction;

import dev.boardwalk.domain.board.Square;

/** One row, column or region. Its index counts from 0. */
public record Unit(Kind kind, int index) {
    public enum Kind {
        ROW,
        COLUMN,
        REGION
    }

    public boolean contains(Square square, PuzzleBoard board) {
        return index
                == switch (kind) {
                    case ROW -> square.row();
                    case COLUMN -> square.col();
                    case REGION -> board.regionOf(square);
                };
    }
}
