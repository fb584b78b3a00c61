package dev.boardwalk.adapter.cli;

import java.io.OutputStream;

/** Turns on the log that {@code --verbose} asks for. */
@FunctionalInterface
public interface Verbosity {
    void logTo(OutputStream stream);
}
