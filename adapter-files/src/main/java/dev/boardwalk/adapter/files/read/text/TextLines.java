package dev.boardwalk.adapter.files.read.text;

import dev.boardwalk.adapter.files.FileErrors;
import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.check.NoAnswerException;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.UserInput;
import java.io.BufferedReader;
import java.io.FilterReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.charset.Charset;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Reads the lines of a file that are not blank, each with its number, in lower case and without colour codes. It
 * refuses a file that is binary or too large.
 */
public final class TextLines implements AutoCloseable {
    static final long MAX_FILE_SIZE = 1_000_000_000;

    /** An escape sequence that sets a terminal's colour or clears it. It ends up in a file when coloured output is redirected. */
    private static final Pattern COLOUR_CODE = Pattern.compile("\\e\\[[\\d;?]{0,40}[A-Za-z]");

    static final int TAB_WIDTH = 8;
    /** No line of a drawn board is longer. Without a limit, a file of one line would fill the memory several times over. */
    private static final int LONGEST_BOARD_LINE = 100_000;

    private static final int BUFFER_SIZE = 1 << 16;

    private final InputFile file;
    private final boolean keepsCase;
    private final Charset charset;
    private final Deque<Line> pushedBack = new ArrayDeque<>();
    private final BufferedReader reader;
    private long charactersRead;
    private int lineLength;
    private boolean limitsLines;
    private int lineNumber;

    /**
     * A line in lower case, in which full-width characters such as {@code １} have become plain ones.
     *
     * @param number the line's number in the file, from 1
     * @param afterGap whether a blank line comes just before it
     * @param indent the width of the blank space that stood before the text
     * @param written the line as the file has it
     */
    public record Line(int number, String text, boolean afterGap, int indent, String written) {
        public Line(int number, String text, boolean afterGap) {
            this(number, text, afterGap, 0, text);
        }

        public Line withText(String other) {
            return new Line(number, other, afterGap, indent, written);
        }

        public boolean hasUndecodableBytes() {
            return written.indexOf(Decoding.UNDECODABLE) >= 0;
        }
    }

    public TextLines(InputFile file) {
        this(file, Optional.empty(), /* keepsCase= */ false);
    }

    /** {@code encoding} is the character set that the user named, if any. */
    TextLines(InputFile file, Optional<Charset> encoding) {
        this(file, encoding, /* keepsCase= */ false);
    }

    /** Reads the lines of a region board with their capitals, which mean something there. */
    public static TextLines keepingCase(InputFile file) {
        return new TextLines(file, Optional.empty(), /* keepsCase= */ true);
    }

    private TextLines(InputFile file, Optional<Charset> encoding, boolean keepsCase) {
        this.keepsCase = keepsCase;
        limitsLines = keepsCase;

        this.file = file;
        try {
            InputStream bytes = file.opener().open();
            if (bytes.available() > MAX_FILE_SIZE) {
                bytes.close();
                throw file.refusal(Message.of("file.too-large"));
            }
            Decoding.Text text = Decoding.text(bytes, encoding);
            charset = text.charset();
            reader = new BufferedReader(refusingBinaryOrHuge(text.reader()), BUFFER_SIZE);
        } catch (IOException e) {
            throw unreadable(file, e);
        }
    }

    /**
     * Wraps the reader so that it refuses a NUL character or too much text. These checks come before the splitting into
     * lines, because a binary file may have no line break at all.
     */
    private Reader refusingBinaryOrHuge(Reader text) {
        return new FilterReader(text) {
            @Override
            public int read(char[] buffer, int offset, int length) throws IOException {
                int count = super.read(buffer, offset, length);
                charactersRead += Math.max(0, count);
                if (charactersRead > MAX_FILE_SIZE) {
                    throw file.refusal(Message.of("file.too-large"));
                }
                for (int i = offset; i < offset + count; i++) {
                    if (buffer[i] == 0) {
                        throw new NoAnswerException(file.name(), Message.of("file.binary"));
                    }
                    lineLength = buffer[i] == '\n' || buffer[i] == '\r' ? 0 : lineLength + 1;
                    if (limitsLines && lineLength > LONGEST_BOARD_LINE) {
                        throw file.refusal(Message.of("file.long-line", LONGEST_BOARD_LINE));
                    }
                }
                return count;
            }
        };
    }

    /** Returns the text unsplit, for JSON, which may all stand on one line. Full-width characters become plain ones. */
    public Reader characters() {
        limitsLines = false;
        return new FilterReader(reader) {
            @Override
            public int read(char[] buffer, int offset, int length) throws IOException {
                int count = super.read(buffer, offset, length);
                for (int i = offset; i < offset + count; i++) {
                    if (buffer[i] >= 0x80) {
                        String plain = UserInput.normalizeKeepingCase(String.valueOf(buffer[i]));
                        buffer[i] = plain.isEmpty() ? ' ' : plain.length() == 1 ? plain.charAt(0) : buffer[i];
                    }
                }
                return count;
            }
        };
    }

    Charset charset() {
        return charset;
    }

    public Optional<Line> next() {
        return pushedBack.isEmpty() ? read() : Optional.of(pushedBack.pop());
    }

    /** Makes the given line the one that {@link #next} returns next. */
    public void pushBack(Line line) {
        pushedBack.push(line);
    }

    private Optional<Line> read() {
        int previous = lineNumber;
        try {
            for (String raw = reader.readLine(); raw != null; raw = reader.readLine()) {
                lineNumber++;
                String plain =
                        raw.indexOf('\033') < 0 ? raw : COLOUR_CODE.matcher(raw).replaceAll("");
                String decoded = plain.replace(Decoding.UNDECODABLE, '\uFFFD');
                String text = keepsCase ? UserInput.normalizeKeepingCase(decoded) : UserInput.normalize(decoded);
                if (!text.isEmpty()) {

                    return Optional.of(new Line(lineNumber, text, lineNumber > previous + 1, indentOf(plain), plain));
                }
            }
            return Optional.empty();
        } catch (IOException e) {
            throw unreadable(file, e);
        }
    }

    private static int indentOf(String line) {
        int width = 0;
        for (int i = line.startsWith("\uFEFF") ? 1 : 0; i < line.length(); i++) {
            if (line.charAt(i) != '\t' && !Character.isSpaceChar(line.charAt(i))) {
                break;
            }
            width += line.charAt(i) == '\t' ? TAB_WIDTH - width % TAB_WIDTH : 1;
        }
        return width;
    }

    private static BadInputException unreadable(InputFile file, IOException cause) {
        return file.refusal(FileErrors.of(cause));
    }

    @Override
    public void close() {
        try {
            reader.close();
        } catch (IOException e) {
            throw unreadable(file, e);
        }
    }
}
