package dev.boardwalk.adapter.cli.output;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.boardwalk.adapter.cli.io.Output;
import dev.boardwalk.application.text.Language;
import dev.boardwalk.application.text.Messages;
import dev.boardwalk.application.text.Reason;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.queens.Placement;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;

/** Writes one JSON object a line. Nothing in it depends on the language or on {@code --coords}. */
public final class JsonLines {
    private static final Messages ENGLISH = new Messages(Language.EN);

    private final JsonGenerator json;

    /** Something that a generator does. */
    private interface JsonAction {
        void run() throws IOException;
    }

    public JsonLines(Output out) {
        try {
            // Escaping all but ASCII keeps every kind of control character in a file's name from the terminal.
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

    /** A number, or null. */
    public JsonLines put(String key, OptionalInt value) {
        return value.isPresent() ? put(key, value.getAsInt()) : write(() -> json.writeNullField(key));
    }

    /** A list with an object for each item, whose fields {@code fields} puts. */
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
