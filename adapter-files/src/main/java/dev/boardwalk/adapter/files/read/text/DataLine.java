package dev.boardwalk.adapter.files.read.text;

import dev.boardwalk.application.text.Reason;
import dev.boardwalk.domain.board.Dimensions;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One line of a file, split into its label and its body. A string or an innermost list of JSON counts as a line too.
 * The body can be read as numbers or as squares. Both readings are cached, since several forms ask for them.
 */
public final class DataLine {
    private final int lineNumber;
    private final boolean afterGap;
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
        this.lineNumber = lineNumber;
        this.afterGap = afterGap;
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
