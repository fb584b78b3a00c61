package dev.boardwalk.adapter.cli.output;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.boardwalk.adapter.cli.io.Output;
import dev.boardwalk.application.model.puzzle.PuzzleType;
import dev.boardwalk.application.model.trace.Parameter;
import dev.boardwalk.application.text.Language;
import dev.boardwalk.application.text.Messages;
import dev.boardwalk.application.text.Reason;
import dev.boardwalk.application.text.explain.DeductionWords;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.deduction.Deduction;
import dev.boardwalk.domain.deduction.PuzzleBoard;
import dev.boardwalk.domain.queens.Placement;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.Consumer;

/**
 * Writes JSON with one object on each line: call {@link #begin}, {@code put} each field, and call {@link #end}. The
 * output is for programs, so it depends neither on the language nor on {@code --coords}.
 */
public final class JsonLines {
    static final Messages ENGLISH = new Messages(Language.EN);

    private final JsonGenerator json;

    /** A call to the JSON generator, whose checked exception {@link #write} wraps. */
    private interface JsonAction {
        void run() throws IOException;
    }

    public JsonLines(Output out) {
        try {
            // Everything but ASCII is escaped, so that no control character in a file's name reaches the terminal.
            json = new JsonFactory()
                    .setRootValueSeparator(null)
                    .createGenerator(out.asStream())
                    .setHighestNonEscapedChar(0x7E);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public JsonLines begin() {
        return write(json::writeStartObject);
    }

    public JsonLines put(String key, String value) {
        return write(() -> json.writeStringField(key, value));
    }

    public JsonLines put(String key, long value) {
        return write(() -> json.writeNumberField(key, value));
    }

    /** Puts a number with at most three decimals, or null if there is none. */
    public JsonLines put(String key, OptionalDouble value) {
        return write(() -> {
            json.writeFieldName(key);
            json.writeRawValue(value.isPresent() ? decimal(value.getAsDouble()) : "null");
        });
    }

    /** A number with at most three decimals, and never with an exponent. */
    static String decimal(double value) {
        return BigDecimal.valueOf(value)
                .setScale(3, RoundingMode.HALF_EVEN)
                .stripTrailingZeros()
                .toPlainString();
    }

    /** Puts a number, or null if there is none. */
    public JsonLines put(String key, OptionalInt value) {
        return value.isPresent() ? put(key, value.getAsInt()) : write(() -> json.writeNullField(key));
    }

    /** Puts an array with one object for each item. {@code fields} is called to put that object's fields. */
    public <T> JsonLines putObjects(String key, List<T> items, Consumer<T> fields) {
        return write(() -> {
            json.writeArrayFieldStart(key);
            for (T item : items) {
                json.writeStartObject();
                fields.accept(item);
                json.writeEndObject();
            }
            json.writeEndArray();
        });
    }

    public JsonLines putStrings(String key, List<String> values) {
        return write(() -> {
            json.writeArrayFieldStart(key);
            for (String value : values) {
                json.writeString(value);
            }
            json.writeEndArray();
        });
    }

    /** Puts the parts of a puzzle's board, under the names that its type gives them. */
    public JsonLines putBoard(PuzzleType type, PuzzleBoard board) {
        type.describe(board, new PuzzleType.BoardFields() {
            @Override
            public void putSquares(String name, List<Square> squares) {
                put(name, squares);
            }

            @Override
            public void putRows(String name, List<String> rows) {
                putStrings(name, rows);
            }

            @Override
            public void putNumber(String name, int number) {
                put(name, number);
            }
        });
        return this;
    }

    /**
     * Puts a solution's squares, which must be in reading order. If each row has one queen, it also puts the list of their
     * columns.
     */
    public JsonLines putSolution(String columnsKey, String squaresKey, List<Square> queens) {
        if (queens.get(queens.size() - 1).row() == queens.size() - 1) {
            put(columnsKey, Placement.view(queens.size(), row -> queens.get(row).col()));
        }
        return put(squaresKey, queens);
    }

    /** Puts an array of deductions. A supposition has its own steps in it. */
    public JsonLines putDeductions(String key, List<Deduction> deductions) {
        return putObjects(key, deductions, deduction -> {
            Reason words = DeductionWords.of(deduction);
            put("rule", words.code()).put("message", ENGLISH.say(words.message()));
            put("because", deduction.because().squares())
                    .put("place", deduction.place().squares())
                    .put("remove", deduction.remove().squares());
            if (!deduction.steps().isEmpty()) {
                putDeductions("steps", deduction.steps());
            }
        });
    }

    /** Puts an object that has a number for each name. */
    public JsonLines putCounts(String key, Map<String, Long> counts) {
        return write(() -> {
            json.writeObjectFieldStart(key);
            counts.forEach(this::put);
            json.writeEndObject();
        });
    }

    public JsonLines put(String key, boolean value) {
        return write(() -> json.writeBooleanField(key, value));
    }

    public JsonLines put(String key, Square square) {
        return write(() -> {
            json.writeFieldName(key);
            writeSquare(square);
        });
    }

    public JsonLines put(String key, Iterable<Square> squares) {
        return write(() -> {
            json.writeArrayFieldStart(key);
            for (Square square : squares) {
                writeSquare(square);
            }
            json.writeEndArray();
        });
    }

    public JsonLines put(String key, Placement placement) {
        return write(() -> {
            json.writeArrayFieldStart(key);
            for (int row = 0; row < placement.size(); row++) {
                json.writeNumber(placement.column(row));
            }
            json.writeEndArray();
        });
    }

    public JsonLines putReason(Reason reason) {
        return put("reason", reason.code()).put("message", ENGLISH.say(reason.message()));
    }

    /** Writes a number with all the digits that it has. */
    public JsonLines putExactly(String key, Number value) {
        return write(() -> {
            json.writeFieldName(key);
            json.writeRawValue(Parameter.text(value));
        });
    }

    public void end() {
        write(() -> {
            json.writeEndObject();
            json.writeRaw('\n');
            json.flush();
        });
    }

    private void writeSquare(Square square) throws IOException {
        json.writeStartArray();
        json.writeNumber(square.row());
        json.writeNumber(square.col());
        json.writeEndArray();
    }

    private JsonLines write(JsonAction action) {
        try {
            action.run();
            return this;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
