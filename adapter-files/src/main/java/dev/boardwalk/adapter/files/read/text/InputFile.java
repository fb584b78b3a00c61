package dev.boardwalk.adapter.files.read.text;

import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.UserFile;
import dev.boardwalk.application.text.Message;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;

/** A file that a user brought: the name that they know it by, and a way to open its bytes. */
public record InputFile(String name, Opener opener) {
    /** Opens the file's bytes. */
    @FunctionalInterface
    public interface Opener {
        InputStream open() throws IOException;
    }

    public static InputFile of(UserFile file) {
        return new InputFile(file.name(), () -> {
            try {
                return file instanceof UserFile.Piped piped ? piped.content() : open(Path.of(file.name()));
            } catch (InvalidPathException e) {
                throw new IOException(e.getReason(), e);
            }
        });
    }

    private static InputStream open(Path path) throws IOException {
        InputStream bytes = Files.newInputStream(path);
        return Files.isRegularFile(path) ? bytes : new Unseekable(bytes);
    }

    /**
     * A pipe or a device, such as {@code /dev/stdin}. The JDK's stream asks for its position in order to skip bytes or
     * to tell how many are available, and a pipe has none. This class therefore passes on nothing but reading.
     */
    private static final class Unseekable extends InputStream {
        private final InputStream bytes;

        Unseekable(InputStream bytes) {
            this.bytes = bytes;
        }

        @Override
        public int read() throws IOException {
            return bytes.read();
        }

        @Override
        public int read(byte[] buffer, int offset, int length) throws IOException {
            return bytes.read(buffer, offset, length);
        }

        @Override
        public void close() throws IOException {
            bytes.close();
        }
    }

    /** Returns the exception that refuses this file for a reason that concerns no one line. */
    public BadInputException refusal(Message why) {
        return BadInputException.inFile(name, why);
    }

    public BadInputException refusal(int lineNumber, Message why) {
        return BadInputException.inFile(name, lineNumber, why);
    }
}
