package dev.boardwalk.adapter.cli.io;

import dev.boardwalk.application.model.BadInputException;
import java.io.IOException;
import java.io.OutputStream;

/** Opens the file that {@code --output} names, without the command line depending on the module that handles files. */
@FunctionalInterface
public interface OutputFiles {
    /** Throws a {@link BadInputException} at once if the file cannot be made. */
    Draft open(String name);

    /** A result that is being written. Closing it throws it away, unless it has been committed. */
    interface Draft extends AutoCloseable {
        OutputStream stream();

        void commit() throws IOException;

        @Override
        void close() throws IOException;
    }
}
