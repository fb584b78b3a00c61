package dev.boardwalk.adapter.files.read.text;

import java.util.Optional;
import java.util.regex.Pattern;

/** A file's entries: its lines without labels, borders and index columns, and its JSON as if it were lines too. */
public final class DataLineReader implements AutoCloseable {
    private static final Pattern BORDER = Pattern.compile("([~_])\\1{2,}+|[-+=|:\\s\\p{InBoxDrawing}]++");
    /** These are a border after a label. Alone, they may be a row of a board. */
    private static final Pattern ORNAMENT = Pattern.compile("\\*++|#++");
    /** Java prints a list of strings without quotes. */
    private static final Pattern BARE_ROWS = Pattern.compile("\\[++[.q]{2,}+[,\\]][\\[\\].q, ]*+");

    private static final Pattern EMPTY_CELLS = Pattern.compile("[,;\"\\s]++");

    private final InputFile source;
    private final TextLines lines;
    private Optional<JsonValue> json = Optional.empty();
    private Optional<TableHeader> proposed = Optional.empty();
    private Optional<TableHeader> header = Optional.empty();
    private Optional<DataLine> ahead = Optional.empty();
    private boolean gap;

    public DataLineReader(InputFile source) {
        this.source = source;
        lines = new TextLines(source);
    }

    public Optional<DataLine> next() {
        Optional<DataLine> entry = peek();
        ahead = Optional.empty();
        return entry;
    }

    /** The entry that {@link #next} will return. */
    public Optional<DataLine> peek() {
        while (ahead.isEmpty()) {
            ahead = json.flatMap(JsonValue::next);
            if (ahead.isEmpty()) {
                gap |= json.isPresent();
                json = Optional.empty();
                Optional<TextLines.Line> line = lines.next();
                if (line.isEmpty()) {
                    break;
                }
                ahead = entry(line.get());
            }
        }
        return ahead;
    }

    private Optional<DataLine> entry(TextLines.Line line) {
        String text = line.text();
        boolean empty = EMPTY_CELLS.matcher(text).matches();
        gap |= line.afterGap() || empty;
        if (empty || BORDER.matcher(text).matches()) {
            return Optional.empty();
        }
        if (proposed.isPresent() && proposed.get().heads(text)) {
            header = proposed;
        }
        proposed = TableHeader.of(text);
        Optional<Label.Split> row = header.flatMap(table -> table.row(text));
        Label.Split split = row.orElseGet(() -> Label.split(text));
        String body =
                BARE_ROWS.matcher(split.body()).matches() ? split.body().replaceAll("[.q]++", "'$0'") : split.body();
        if (JsonValue.opens(text) || JsonValue.opens(body)) {
            String value = JsonValue.opens(text) && !BARE_ROWS.matcher(text).matches() ? text : body;
            json = Optional.of(new JsonValue(source, new TextLines.Line(line.number(), value, true), lines));
            return Optional.empty();
        }
        DataLine.Context context = row.isEmpty()
                ? DataLine.Context.TEXT
                : new DataLine.Context(
                        false, Optional.empty(), header.flatMap(TableHeader::columnFirst), Optional.empty());
        // A header's numbers, as in ",0,1,2", are no data.
        boolean noData = (proposed.isPresent()
                        && lines.peek()
                                .filter(next -> proposed.get().heads(next.text()))
                                .isPresent())
                || BORDER.matcher(body).matches()
                || (split.label().isRemark()
                        && ORNAMENT.matcher(body).matches()
                        && text.startsWith(body.substring(0, 1)));
        DataLine entry = new DataLine(line.number(), gap, split.label(), noData ? "" : split.body(), context);
        gap = false;
        return Optional.of(entry);
    }

    @Override
    public void close() {
        lines.close();
    }
}
