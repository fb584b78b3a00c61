package dev.boardwalk.adapter.files.read.text;

import dev.boardwalk.application.text.Reason;
import dev.boardwalk.domain.board.Dimensions;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One line of a file after its label, or one innermost list of its JSON. Each way of reading it is tried once. */
public final class DataLine {
    private final int lineNumber;
    private final boolean afterGap;
    private final Label label;
    private final String body;
    private final Context context;
    private @Nullable NumberTokens numbers;
    private @Nullable SquareTokens squares;

    /**
     * What the surroundings say about an entry.
     *
     * @param board the size that a JSON object states
     * @param columnFirst whether pairs give the column first, if a header or JSON's keys tell
     * @param broken why the JSON stops making sense here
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

    /** Whether a blank line, or the end of a JSON list, comes just before it. */
    public boolean afterGap() {
        return afterGap;
    }

    public Label label() {
        return label;
    }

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
