package dev.boardwalk.application.model.check;

/** The ways in which a file can write a solution of N-Queens or a knight's tour. */
public enum AnswerForm {
    /** Each row's column is a number, as in {@code 2 4 1 3}. */
    COLUMNS,
    /** Each row's column is one digit, with no separators, as in {@code 2413}. */
    PACKED,
    /** The board is drawn, with a symbol for each queen or a number for each step. */
    GRID,
    /** The squares are listed, as chess names or as pairs of numbers. */
    SQUARES,
    /** The board is a chess position in Forsyth-Edwards Notation. */
    FEN,
    /** One of the other forms is held in JSON strings or lists. */
    JSON,
    /** A tour is its board's size, its start and one direction digit per move. */
    MOVES,
    /** No list or board at all, but a statement: that there is no solution, or how many there are. */
    STATEMENT
}
