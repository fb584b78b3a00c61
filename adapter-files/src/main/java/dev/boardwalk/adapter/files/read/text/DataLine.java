package dev.boardwalk.adapter.files.read.text;

import dev.boardwalk.application.text.Reason;
import dev.boardwalk.domain.board.Dimensions;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One line of a file, split into its label and its body. A string or an innermost list of JSON counts as a line too.
 * The body can be read as numbers or as squares. Both readings are cached, since several forms ask for them.
 */
public final class DataLine {
    private final int lineNumber;
    private final boolean afterGap;
    private final String text;
    private final int indent;
    private final Label label;
    private final String body;
    private final Context context;
    private @Nullable NumberTokens numbers;
    private @Nullable SquareTokens squares;

    /**
     * What the JSON or the table around a line says about it.
     *
     * @param statedBoard the size that the JSON object around the line states
     * @param columnFirst whether pairs give the column first, if a table's header or the JSON's keys tell
     * @param jsonError the reason why the JSON cannot be read here, if it cannot
     */
    public record Context(
            boolean fromJson,
            Optional<Dimensions> statedBoard,
            Optional<Boolean> columnFirst,
            Optional<Reason> jsonError) {
        static final Context PLAIN_TEXT = new Context(false, Optional.empty(), Optional.empty(), Optional.empty());
    }

    DataLine(int lineNumber, boolean afterGap, Label label, String body, Context context) {
        this(new TextLines.Line(lineNumber, body, afterGap), label, body, context);
    }

    DataLine(TextLines.Line line, Label label, String body, Context context) {
        text = line.text();
        indent = line.indent();
        lineNumber = line.number();
        afterGap = line.afterGap();
        this.label = label;
        this.body = body;
        this.context = context;
    }

    public int lineNumber() {
        return lineNumber;
    }

    /** Whether a blank line, a break between JSON values or the end of a list of lists comes just before this line. */
    public boolean afterGap() {
        return afterGap;
    }

    /** The whole line, with its label. */
    public String text() {
        return text;
    }

    /** The width of the blank space before the text. */
    public int indent() {
        return indent;
    }

    /** This line, once a rule has worked out which part of it is data and has written that in a plain way. */
    public DataLine rewritten(Label newLabel, String newBody) {
        return new DataLine(lineNumber, afterGap, newLabel, newBody, context);
    }

    /** The same for a line that holds several rows or answers. Only the first of them can follow a gap. */
    public List<DataLine> splitInto(Label newLabel, List<String> bodies, boolean firstAfterGap) {
        return IntStream.range(0, bodies.size())
                .mapToObj(i -> new DataLine(lineNumber, i == 0 && firstAfterGap, newLabel, bodies.get(i), context))
                .toList();
    }

    public Label label() {
        return label;
    }

    /** The text after the label. It is empty if the line holds no data, as a title does. */
    public String body() {
        return body;
    }

    public Context context() {
        return context;
    }

    public NumberTokens numbers() {
        if (numbers == null) {
            numbers = new NumberTokens(body);
        }
        return numbers;
    }

    public SquareTokens squares() {
        if (squares == null) {
            squares = new SquareTokens(body, numbers());
        }
        return squares;
    }
}
