package dev.boardwalk.bootstrap;

import dev.boardwalk.adapter.cli.Verbosity;
import java.io.OutputStream;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.slf4j.ILoggerFactory;
import org.slf4j.Logger;
import org.slf4j.helpers.NOPLogger;

/**
 * Hands out loggers. They are silent until the log has been given a place, and only then is Logback loaded,
 * which would otherwise delay every command.
 */
final class Logs implements ILoggerFactory, Verbosity {
    private @Nullable LogbackLog log;

    @Override
    public synchronized Logger getLogger(String name) {
        return log == null ? NOPLogger.NOP_LOGGER : log.logger(name);
    }

    @Override
    public synchronized void logTo(OutputStream stream) {
        log = LogbackLog.onStream(stream);
    }

    /** Moves the log off the terminal, which the full-screen UI is about to take. */
    synchronized void logToFile(Path file) {
        boolean verbose = log != null;
        log = LogbackLog.inFile(file, verbose);
    }
}
