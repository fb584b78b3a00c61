package dev.boardwalk.adapter.files.read.text;

import dev.boardwalk.application.model.check.ReadOptions;
import java.nio.charset.Charset;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Reads a file as a series of {@link DataLine}s. It drops borders, splits off labels and a table's index column, and
 * hands out any JSON in the file as if it were lines too.
 */
public final class DataLineReader implements AutoCloseable {
    /** A line of a table's frame, or an underline: {@code +---+---+}, {@code =====} or {@code ~~~}. */
    private static final Pattern BORDER = Pattern.compile("([~_])\\1{2,}+|[-+=|:\\s\\p{InBoxDrawing}]++");
    /** The end of a banner such as {@code *** results ***}. Alone on a line, {@code ****} may be a row of a board. */
    private static final Pattern STARS_OR_HASHES = Pattern.compile("\\*++|#++");
    /** Java prints a list of strings without quotes: {@code [.Q.., ...Q]}. With quotes added, it is read as JSON. */
    private static final Pattern UNQUOTED_ROWS = Pattern.compile("\\[++[.q]{2,}+[,\\]][\\[\\].q, ]*+");

    /** A spreadsheet saves an empty row as {@code ;;;;}, which counts as a blank line. */
    private static final Pattern EMPTY_CELLS = Pattern.compile("[,;\"\\s]++");

    private final InputFile file;
    private final TextLines textLines;
    private final SpreadsheetRows spreadsheet;
    private Optional<JsonValueReader> json = Optional.empty();
    /** The line before, if it looks like a table's header. It becomes the header if the next line fits it. */
    private Optional<TableHeader> possibleHeader = Optional.empty();

    private Optional<TableHeader> header = Optional.empty();
    private Optional<DataLine> peeked = Optional.empty();
    private boolean afterGap;

    public DataLineReader(InputFile file, ReadOptions options, ReadingLog log) {
        this.file = file;
        textLines = new TextLines(file, options.encoding().map(Charset::forName), log);
        spreadsheet = new SpreadsheetRows(textLines);
    }

    public Optional<DataLine> next() {
        Optional<DataLine> line = peek();
        peeked = Optional.empty();
        return line;
    }

    /** Returns the line that {@link #next} will return, without consuming it. */
    public Optional<DataLine> peek() {
        while (peeked.isEmpty()) {
            peeked = json.flatMap(JsonValueReader::next);
            if (peeked.isEmpty()) {
                afterGap |= json.isPresent();
                json = Optional.empty();
                Optional<TextLines.Line> textLine = textLines.next();
                if (textLine.isEmpty()) {
                    break;
                }
                peeked = toDataLine(textLine.get());
            }
        }
        return peeked;
    }

    /** Returns nothing for a border, an empty row or the start of JSON, whose lines then come from {@link #json}. */
    private Optional<DataLine> toDataLine(TextLines.Line textLine) {
        String text = textLine.text();
        // A large file has millions of plain rows, which need none of the patterns below.
        if (possibleHeader.isEmpty() && Label.isPlainGridRow(text)) {
            afterGap |= textLine.afterGap();
            return dataLine(textLine, new Label.Split(Label.NONE, text), DataLine.Context.PLAIN_TEXT);
        }
        boolean empty = EMPTY_CELLS.matcher(text).matches();
        afterGap |= textLine.afterGap() || empty;
        if (empty || BORDER.matcher(text).matches() || spreadsheet.takeHeader(textLine)) {
            return Optional.empty();
        }
        Optional<String> namedCells = spreadsheet.answerIn(textLine);
        if (namedCells.isPresent()) {
            return dataLine(
                    new TextLines.Line(textLine.number(), namedCells.get(), afterGap),
                    new Label.Split(Label.TABLE_ROW, namedCells.get()),
                    new DataLine.Context(false, Optional.empty(), spreadsheet.columnFirst(), Optional.empty()));
        }
        if (possibleHeader.isPresent() && possibleHeader.get().fitsFirstRow(text)) {
            header = possibleHeader;
        }
        possibleHeader = TableHeader.of(text);
        Optional<Label.Split> tableRow = header.flatMap(table -> table.splitRow(text));
        Label.Split split = tableRow.orElseGet(() -> Label.split(text));
        String body = UNQUOTED_ROWS.matcher(split.body()).matches()
                ? split.body().replaceAll("[.q]++", "'$0'")
                : split.body();
        // JSON may begin the line or follow a label, as in "solutions: [[1,3,0,2]]".
        if (JsonValueReader.startsJson(text) || JsonValueReader.startsJson(body)) {
            String value = JsonValueReader.startsJson(text)
                            && !UNQUOTED_ROWS.matcher(text).matches()
                    ? text
                    : body;
            json = Optional.of(
                    new JsonValueReader(file, new TextLines.Line(textLine.number(), value, true), textLines));
            return Optional.empty();
        }
        DataLine.Context context = tableRow.isEmpty()
                ? DataLine.Context.PLAIN_TEXT
                : new DataLine.Context(
                        false, Optional.empty(), header.flatMap(TableHeader::columnFirst), Optional.empty());
        // A header's numbers, as in ",0,1,2", are no data. Nor is the end of a banner, as in "--- case 1 ---".
        boolean noData = (possibleHeader.isPresent()
                        && textLines
                                .peek()
                                .filter(next -> possibleHeader.get().fitsFirstRow(next.text()))
                                .isPresent())
                || BORDER.matcher(body).matches()
                || (split.label().isRemark()
                        && STARS_OR_HASHES.matcher(body).matches()
                        && text.startsWith(body.substring(0, 1)));
        return dataLine(textLine, noData ? new Label.Split(split.label(), "") : split, context);
    }

    private Optional<DataLine> dataLine(TextLines.Line textLine, Label.Split split, DataLine.Context context) {
        DataLine line = new DataLine(
                new TextLines.Line(textLine.number(), textLine.text(), afterGap, textLine.indent()),
                split.label(),
                split.body(),
                context);
        afterGap = false;
        return Optional.of(line);
    }

    @Override
    public void close() {
        textLines.close();
    }
}
