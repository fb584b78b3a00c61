package dev.boardwalk.adapter.files.read.text;

import java.util.Optional;

/** Follows a file's lines through the CSV tables in it, and picks the answer out of each row by its {@link NamedColumns}. */
final class SpreadsheetRows {
    private final TextLines lines;
    private Optional<NamedColumns> table = Optional.empty();

    SpreadsheetRows(TextLines lines) {
        this.lines = lines;
    }

    /** Whether the line is a header. If so, the rows below it are read by its names. */
    boolean takeHeader(TextLines.Line line) {
        if (NumberTokens.isDigit(line.text().charAt(0))) {
            return false;
        }
        Optional<NamedColumns> header = NamedColumns.of(line).filter(this::isFollowedByRows);
        table = header.or(() -> table);
        return header.isPresent();
    }

    /** The answer's cells, if the line is a row of the table. */
    Optional<String> answerIn(TextLines.Line line) {
        return table.flatMap(columns -> columns.answerIn(withWholeCells(line, columns)));
    }

    Optional<Boolean> columnFirst() {
        return table.flatMap(NamedColumns::columnFirst);
    }

    /** A second header directly below the first is passed over. */
    private boolean isFollowedByRows(NamedColumns columns) {
        Optional<TextLines.Line> next = lines.next();
        if (next.isEmpty()
                || (columns.isSecondHeader(next.get())
                        && lines.peek().filter(columns::fits).isPresent())) {
            return next.isPresent();
        }
        lines.pushBack(next.get());
        return columns.fits(next.get());
    }

    /**
     * A quoted note may go on over several lines, which are joined to their row. The joining stops at the next row,
     * so that a quote that is never closed hides no answer.
     */
    private TextLines.Line withWholeCells(TextLines.Line line, NamedColumns columns) {
        String text = line.text();
        while (hasOpenQuote(text)
                && text.length() < NamedColumns.LONGEST_LINE
                && lines.peek().filter(next -> !columns.fits(next)).isPresent()) {
            text = text + " " + lines.next().orElseThrow().text();
        }
        return new TextLines.Line(line.number(), text, line.afterGap(), line.indent());
    }

    private static boolean hasOpenQuote(String text) {
        return text.indexOf('"') >= 0
                && text.chars().filter(symbol -> symbol == '"').count() % 2 == 1;
    }
}
