package dev.boardwalk.adapter.files.read.text;

import java.nio.charset.Charset;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Reads the lines of a file of answers. It rewrites two kinds of text, so that the layouts need not know of them.
 *
 * <ul>
 *   <li>Under a header such as {@code no,row1,row2,row3,row4}, the row {@code 7,2,4,1,3} becomes {@code (2,4,1,3)}. The header
 *       becomes a plain word, so that its numbers are not taken for an answer.
 *   <li>A list in JSON that has its items on several lines is joined into one line.
 * </ul>
 */
public final class AnswerLines implements AutoCloseable {
    /** A table's header is looked for only among the first lines. */
    private static final int LAST_LINE_OF_A_HEADER = 50;

    private static final Pattern ITEM =
            Pattern.compile("(?:(?:-?[\\d.]++|null|[\"'][^\"']{0,2}[\"'])(?:, *+|$))++|\\],?");

    private final TextLines lines;
    private final JsonNesting json;
    private Optional<NamedColumns> table = Optional.empty();

    public AnswerLines(InputFile file, Optional<String> encoding) {
        lines = new TextLines(file, encoding.map(Charset::forName));
        json = new JsonNesting(file);
    }

    public Optional<AnswerLine> next() {
        return lines.next().map(this::prepare);
    }

    private AnswerLine prepare(TextLines.Line read) {
        TextLines.Line line = read.text().endsWith("[") ? withItsItems(read) : read;
        AnswerLine.Context context = json.follow(line.text());
        if (context.inJson()) {
            return new AnswerLine(line, context);
        }
        Optional<NamedColumns> header =
                line.number() <= LAST_LINE_OF_A_HEADER ? NamedColumns.of(line) : Optional.empty();
        if (header.isPresent()) {
            table = header;
            return new AnswerLine(line.withText("header"), context);
        }
        return table.flatMap(columns -> columns.answerIn(line)
                        .map(answer -> new AnswerLine(
                                line.withText(answer),
                                new AnswerLine.Context(false, Optional.empty(), columns.columnFirst()))))
                .orElseGet(() -> new AnswerLine(line, context));
    }

    private TextLines.Line withItsItems(TextLines.Line opening) {
        StringBuilder list = new StringBuilder(opening.text());
        for (Optional<TextLines.Line> next = lines.next(); next.isPresent(); next = lines.next()) {
            if (!ITEM.matcher(next.get().text()).matches()) {
                lines.pushBack(next.get());
                break;
            }
            if (list.append(next.get().text())
                            .charAt(list.length() - next.get().text().length())
                    == ']') {
                break;
            }
        }
        return opening.withText(list.toString());
    }

    /** Whether the lines so far have begun some JSON and not ended it. */
    public boolean isInsideJson() {
        return json.isOpen();
    }

    public String encoding() {
        return lines.charset().name();
    }

    @Override
    public void close() {
        lines.close();
    }
}
