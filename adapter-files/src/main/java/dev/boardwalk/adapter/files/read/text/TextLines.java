package dev.boardwalk.adapter.files.read.text;

import dev.boardwalk.adapter.files.FileErrors;
import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.UserInput;
import java.io.BufferedReader;
import java.io.FilterReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.regex.Pattern;

/** A file's lines that are not blank, numbered and tidied. A file that is no text, or too large, is refused. */
public final class TextLines implements AutoCloseable {
    static final long LARGEST_FILE = 1_000_000_000;

    private static final Pattern COLOUR = Pattern.compile("\\e\\[[\\d;]{0,40}m");

    private final InputFile source;
    private final Deque<Line> ahead = new ArrayDeque<>();
    private final BufferedReader reader;
    private long characters;
    private int number;

    /** A line in lower case, with full-width forms made plain. */
    public record Line(int number, String text, boolean afterGap) {}

    public TextLines(InputFile source) {
        this.source = source;
        try {
            InputStream bytes = source.opener().open();
            if (bytes.available() > LARGEST_FILE) {
                bytes.close();
                throw source.refusal(Message.of("file.too-large"));
            }
            reader = new BufferedReader(guarded(Decoding.reader(bytes)));
        } catch (IOException e) {
            throw unreadable(source, e);
        }
    }

    /** The checks sit below the splitting into lines, because a binary file may have no line break at all. */
    private Reader guarded(Reader text) {
        return new FilterReader(text) {
            @Override
            public int read(char[] buffer, int offset, int length) throws IOException {
                int count = super.read(buffer, offset, length);
                characters += Math.max(0, count);
                if (characters > LARGEST_FILE) {
                    throw source.refusal(Message.of("file.too-large"));
                }
                for (int i = offset; i < offset + count; i++) {
                    if (buffer[i] == 0) {
                        throw source.refusal(Message.of("file.binary"));
                    }
                }
                return count;
            }
        };
    }

    public Optional<Line> next() {
        return ahead.isEmpty() ? read() : Optional.of(ahead.pop());
    }

    Optional<Line> peek() {
        Optional<Line> line = next();
        line.ifPresent(this::handBack);
        return line;
    }

    /** Makes this the next line. */
    void handBack(Line line) {
        ahead.push(line);
    }

    private Optional<Line> read() {
        int previous = number;
        try {
            for (String raw = reader.readLine(); raw != null; raw = reader.readLine()) {
                number++;
                String text = UserInput.normalize(
                        raw.indexOf('\033') < 0 ? raw : COLOUR.matcher(raw).replaceAll(""));
                if (!text.isEmpty()) {
                    return Optional.of(new Line(number, text, number > previous + 1));
                }
            }
            return Optional.empty();
        } catch (IOException e) {
            throw unreadable(source, e);
        }
    }

    private static BadInputException unreadable(InputFile source, IOException cause) {
        return source.refusal(FileErrors.of(cause));
    }

    @Override
    public void close() {
        try {
            reader.close();
        } catch (IOException e) {
            throw unreadable(source, e);
        }
    }
}
