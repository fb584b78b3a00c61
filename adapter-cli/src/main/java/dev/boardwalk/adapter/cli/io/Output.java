package dev.boardwalk.adapter.cli.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;

/**
 * Writes text and numbers to a stream through a buffer. Numbers go straight into the buffer as bytes, without becoming
 * strings, because some results hold millions of them. Every command writes its result through this class, to stdout or
 * to the file after {@code --output}. Call {@link #flush} at the end.
 */
public final class Output {
    private static final int MAX_NUMBER_LENGTH = 20;

    private final OutputStream stream;
    private final Charset charset;
    private final byte[] buffer = new byte[1 << 16];
    private int used;
    private boolean hasWritten;
    private boolean lacksAResult;
    private boolean isWhole;

    /** Signals that the stream could not be written, as with a closed pipe or a full disk. */
    public static final class WriteException extends UncheckedIOException {
        public WriteException(IOException cause) {
            super(cause.getMessage(), cause);
        }
    }

    /**
     * Signals that the program that reads the output has stopped reading, as {@code head} does, which is no failure. It
     * is thrown only on Windows. Other systems say which streams are pipes, so there the kind of stream is enough.
     */
    static final class ClosedPipeException extends IOException {
        ClosedPipeException(IOException cause) {
            super(cause);
        }
    }

    public Output(OutputStream stream, Charset charset) {
        this.stream = stream;
        this.charset = charset;
    }

    public Output text(String text) {
        return bytes(text.getBytes(charset));
    }

    /** Writes text that is meant for programs, which is UTF-8 whatever the locale. */
    public Output utf8(String text) {
        return bytes(text.getBytes(UTF_8));
    }

    public Output line(String text) {
        return text(text).newline();
    }

    public Output newline() {
        return ascii('\n');
    }

    public Output ascii(char character) {
        if (used == buffer.length) {
            flush();
        }
        buffer[used++] = (byte) character;
        return this;
    }

    public Output spaces(int count) {
        for (int i = 0; i < count; i++) {
            ascii(' ');
        }
        return this;
    }

    /** Writes a number, which must not be negative. */
    public Output number(long value) {
        if (buffer.length - used < MAX_NUMBER_LENGTH) {
            flush();
        }
        used += digits(value);
        int position = used;
        long rest = value;
        do {
            buffer[--position] = (byte) ('0' + rest % 10);
            rest /= 10;
        } while (rest > 0);
        return this;
    }

    /** Returns how many characters {@link #number} writes for a value. */
    public static int digits(long value) {
        int digits = 1;
        for (long bound = 10; digits < MAX_NUMBER_LENGTH - 1 && value >= bound; bound *= 10) {
            digits++;
        }
        return digits;
    }

    /** The columns that a text takes on a terminal, where a Chinese character takes two. */
    public static int widthOf(String text) {
        return text.codePoints()
                .map(point -> Character.isIdeographic(point) ? 2 : 1)
                .sum();
    }

    public void flush() {
        int length = used;
        used = 0;
        hasWritten |= length > 0;
        try {
            stream.write(buffer, 0, length);
        } catch (IOException e) {
            throw new WriteException(e);
        }
    }

    /** Whether anything has been flushed. */
    public boolean hasWritten() {
        return hasWritten;
    }

    /** Notes that the output holds no result, as when a {@code check} command could not read any of its files. */
    public void markAsLackingAResult() {
        lacksAResult = true;
    }

    /** {@code CommandRunner} asks this, so that an output without a result never replaces an older file. */
    public boolean lacksAResult() {
        return lacksAResult;
    }

    /** Notes that the output is all that was asked for, although the command gives up. The trace of a search that failed is an example. */
    public void markAsWhole() {
        isWhole = true;
    }

    public boolean isWhole() {
        return isWhole;
    }

    /** Returns this output as a stream, for libraries that need one. Flushing or closing that stream does nothing. */
    public OutputStream asStream() {
        return new OutputStream() {
            @Override
            public void write(int value) {
                ascii((char) value);
            }

            @Override
            public void write(byte[] bytes, int offset, int length) {
                bytes(bytes, offset, length);
            }
        };
    }

    private Output bytes(byte[] bytes) {
        bytes(bytes, 0, bytes.length);
        return this;
    }

    private void bytes(byte[] bytes, int offset, int length) {
        for (int done = 0; done < length; ) {
            if (used == buffer.length) {
                flush();
            }
            int part = Math.min(length - done, buffer.length - used);
            System.arraycopy(bytes, offset + done, buffer, used, part);
            used += part;
            done += part;
        }
    }
}
