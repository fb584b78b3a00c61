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
    XLSX,
    FEN,
    SVG,
    PNG,
    PDF,
    DOT,
    LINK;

    /** Whether it is no text, so that a terminal cannot show it. */
    public boolean isBinary() {
        return this == XLSX || this == PNG || this == PDF;
    }
}
