package dev.boardwalk.application.text;

import dev.boardwalk.domain.board.Square;

/** How squares and the axes are written. */
public interface SquareNames {
    /** Row and column from 0, which needs no board. */
    SquareNames INDEXES = new SquareNames() {
        @Override
        public String name(Square square) {
            return "(" + square.row() + "," + square.col() + ")";
        }

        @Override
        public String rowLabel(int row) {
            return Integer.toString(row);
        }

        @Override
        public String columnLabel(int col) {
            return Integer.toString(col);
        }
    };

    String name(Square square);

    String rowLabel(int row);

    String columnLabel(int col);
}
