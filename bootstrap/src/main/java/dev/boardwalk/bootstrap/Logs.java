package dev.boardwalk.bootstrap;

import com.google.common.base.Suppliers;
import dev.boardwalk.adapter.cli.Verbosity;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.function.Function;
import java.util.function.Supplier;
import org.slf4j.ILoggerFactory;
import org.slf4j.Logger;
import org.slf4j.helpers.NOPLogger;

/**
 * Hands out loggers, which are silent until the log has been given a place. Logback would delay every command, so it is
 * loaded only under {@code --verbose}, or when the full-screen UI has something to log.
 */
final class Logs implements ILoggerFactory, Verbosity {
    private Function<String, Logger> loggers = name -> NOPLogger.NOP_LOGGER;
    private boolean verbose;

    @Override
    public synchronized Logger getLogger(String name) {
        return loggers.apply(name);
    }

    @Override
    public synchronized void logTo(OutputStream stream) {
        loggers = LogbackLog.onStream(stream)::logger;
        verbose = true;
    }

    /** Moves the log off the terminal, which the full-screen UI is about to take. */
    synchronized void logToFile(Path file) {
        if (verbose) {
            loggers = LogbackLog.inFile(file, /* verbose= */ true)::logger;
        } else {
            Supplier<LogbackLog> log = Suppliers.memoize(() -> LogbackLog.inFile(file, /* verbose= */ false));
            loggers = name -> new LazyLogger(name, () -> log.get().logger(name));
        }
    }
}
