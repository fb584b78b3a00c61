package dev.boardwalk.adapter.files.read.board;

import dev.boardwalk.adapter.files.read.text.InputFile;
import dev.boardwalk.adapter.files.read.text.TextLines;
import dev.boardwalk.application.text.Message;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One row of a knight's board that is drawn in a file, as symbols for squares, holes and the start. A table's
 * separators are taken out, so {@code n,.,,#} becomes {@code n. #}. The index of a symbol in the text is its distance
 * from the left, from which {@link KnightBoardReader} works out its column.
 *
 * @param line the number of its line in the file
 */
record ShapeRow(int line, String text) {
    static final String SQUARES = ".·0";
    static final String STARTS = "n1♞♘";
    static final String HOLES = "#x×";
    static final String SYMBOLS = SQUARES + STARTS + HOLES;

    private static final int TAB_WIDTH = 8;

    /** A spreadsheet writes 0 as 0.0, or as 0,0 in some countries. */
    private static final Pattern DECIMAL = Pattern.compile("(?<!\\S)([01])[.,]0+(?!\\S)");

    private static final Pattern FRAMED = Pattern.compile("\\|([^|]*)\\|");

    /** Reads a line as symbols side by side, as evenly spaced ones, or as the cells of a table. */
    static ShapeRow of(TextLines.Line line, InputFile file) {
        String text = line.text().replaceAll("[\"']", "");
        Matcher framed = FRAMED.matcher(text);
        if (framed.matches()) {
            return spaced(line, framed.group(1));
        }
        // A comma separates cells only where nothing else does, since it may be a decimal comma.
        Optional<String> separator = Stream.of(";", "|", text.matches("[^\t]*[^,]\t.*") ? ";" : ",")
                .filter(text::contains)
                .findFirst();
        if (separator.isEmpty()) {
            return spaced(line, " ".repeat(line.indent()) + text);
        }
        List<String> written = List.of(text.split(Pattern.quote(separator.get()), -1));
        List<String> cells = written.stream()
                .map(cell -> DECIMAL.matcher(cell.strip()).replaceAll("$1"))
                .toList();
        Optional<String> crowded =
                cells.stream().filter(cell -> cell.length() > 1).findFirst();
        // A row such as "0.00," is four squares, and not one number.
        boolean isOneLongCell =
                written.get(0).strip().length() > 1 && written.stream().skip(1).allMatch(String::isBlank);
        if (crowded.isEmpty() && !isOneLongCell) {
            return new ShapeRow(
                    line.number(),
                    cells.stream().map(cell -> cell.isEmpty() ? " " : cell).collect(Collectors.joining()));
        }
        if (isOneLongCell) {
            // The whole row stands in the first cell, as in an array of strings.
            return spaced(line, " ".repeat(line.indent()) + written.get(0));
        }
        throw file.refusal(line.number(), Message.of("shape.crowded-cell", new Message.Quote(crowded.get())));
    }

    private static ShapeRow spaced(TextLines.Line line, String text) {
        String symbols = text.strip().matches("\\S*")
                ? text
                : DECIMAL.matcher(text)
                        .replaceAll(number ->
                                number.group(1) + " ".repeat(number.group().length() - 1));
        StringBuilder row = new StringBuilder();
        for (int i = 0; i < symbols.length(); i++) {
            char symbol = symbols.charAt(i);
            row.append(symbol == '\t' ? " ".repeat(TAB_WIDTH - row.length() % TAB_WIDTH) : symbol);
        }
        return new ShapeRow(line.number(), row.toString());
    }

    IntStream positions() {
        return IntStream.range(0, text.length()).filter(at -> text.charAt(at) != ' ');
    }

    boolean isEmpty() {
        return text.isBlank();
    }

    /** The position of the first symbol. */
    int start() {
        return text.length() - text.stripLeading().length();
    }

    /** The position after the last symbol. */
    int end() {
        return text.stripTrailing().length();
    }
}
