package dev.boardwalk.application.text;

import dev.boardwalk.domain.board.Square;

/** Names squares, rows and columns in one notation, for messages and for the axes of a board. */
public interface SquareNames {
    /** Names a square by its row and column from 0, which works without knowing the board's size. */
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
