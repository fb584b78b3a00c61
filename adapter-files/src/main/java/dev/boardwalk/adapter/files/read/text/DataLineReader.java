package dev.boardwalk.adapter.files.read.text;

import java.util.Optional;
import java.util.regex.Pattern;

/** A file's entries: its lines without labels, borders and index columns, and its JSON as if it were lines too. */
public final class DataLineReader implements AutoCloseable {
    private static final Pattern BORDER = Pattern.compile("([~_])\\1{2,}+|[-+=|:\\s\\p{InBoxDrawing}]++");
    /** These are a border after a label. Alone, they may be a row of a board. */
    private static final Pattern STARS_OR_HASHES = Pattern.compile("\\*++|#++");
    /** Java prints a list of strings without quotes. */
    private static final Pattern UNQUOTED_ROWS = Pattern.compile("\\[++[.q]{2,}+[,\\]][\\[\\].q, ]*+");

    private static final Pattern EMPTY_CELLS = Pattern.compile("[,;\"\\s]++");

    private final InputFile file;
    private final TextLines textLines;
    private Optional<JsonValueReader> json = Optional.empty();
    private Optional<TableHeader> possibleHeader = Optional.empty();
    private Optional<TableHeader> header = Optional.empty();
    private Optional<DataLine> peeked = Optional.empty();
    private boolean afterGap;

    public DataLineReader(InputFile file) {
        this.file = file;
        textLines = new TextLines(file);
    }

    public Optional<DataLine> next() {
        Optional<DataLine> line = peek();
        peeked = Optional.empty();
        return line;
    }

    /** The entry that {@link #next} will return. */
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

    private Optional<DataLine> toDataLine(TextLines.Line textLine) {
        String text = textLine.text();
        boolean empty = EMPTY_CELLS.matcher(text).matches();
        afterGap |= textLine.afterGap() || empty;
        if (empty || BORDER.matcher(text).matches()) {
            return Optional.empty();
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
        // A header's numbers, as in ",0,1,2", are no data.
        boolean noData = (possibleHeader.isPresent()
                        && textLines
                                .peek()
                                .filter(next -> possibleHeader.get().fitsFirstRow(next.text()))
                                .isPresent())
                || BORDER.matcher(body).matches()
                || (split.label().isRemark()
                        && STARS_OR_HASHES.matcher(body).matches()
                        && text.startsWith(body.substring(0, 1)));
        DataLine line = new DataLine(textLine.number(), afterGap, split.label(), noData ? "" : split.body(), context);
        afterGap = false;
        return Optional.of(line);
    }

    @Override
    public void close() {
        textLines.close();
    }
}
