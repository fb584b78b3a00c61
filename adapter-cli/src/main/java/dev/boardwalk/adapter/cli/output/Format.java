package dev.boardwalk.adapter.cli.output;

/** The values of {@code --format}. Each command offers some of them. */
public enum Format {
    TEXT,
    PLAIN,
    BOARD,
    GRID,
    PATH,
    MOVES,
    JSON,
    CSV,
    FEN,
    SVG,
    DOT
}
