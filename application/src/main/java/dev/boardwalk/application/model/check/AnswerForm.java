package dev.boardwalk.application.model.check;

/** The forms in which answers come. */
public enum AnswerForm {
    COLUMNS,
    PACKED,
    GRID,
    SQUARES,
    FEN,
    JSON,
    MOVES
}
