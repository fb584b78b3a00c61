package dev.boardwalk.adapter.files.read.board;

import dev.boardwalk.adapter.files.read.text.TextLines;
import java.util.Optional;

/**
 * The lines of a board's file, with a look at the next one. A {@link BoardForm} needs that where a line such as
 * {@code n = 8} could be either a title or the start of a board.
 */
final class BoardLines {
    private final TextLines lines;
    private Optional<TextLines.Line> ahead = Optional.empty();

    BoardLines(TextLines lines) {
        this.lines = lines;
    }

    Optional<TextLines.Line> next() {
        Optional<TextLines.Line> line = ahead.or(lines::next);
        ahead = Optional.empty();
        return line;
    }

    /** The text of the line that {@link #next} will return, which is empty at the end of the file. */
    String peek() {
        ahead = ahead.or(lines::next);
        return ahead.map(TextLines.Line::text).orElse("");
    }
}
