package dev.boardwalk.bootstrap;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.encoder.PatternLayoutEncoder;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.classic.util.LogbackMDCAdapter;
import ch.qos.logback.core.FileAppender;
import ch.qos.logback.core.OutputStreamAppender;
import java.io.OutputStream;
import java.nio.file.Path;
import org.slf4j.Logger;

/** A Logback log on a stream or in a file. It is set up in code, which starts faster than XML and never writes to stdout. */
final class LogbackLog {
    private static final long LARGEST_FILE = 1 << 20;

    private final LoggerContext context = new LoggerContext();

    private LogbackLog() {
        context.setMDCAdapter(new LogbackMDCAdapter());
    }

    static LogbackLog onStream(OutputStream stream) {
        LogbackLog log = new LogbackLog();
        OutputStreamAppender<ILoggingEvent> appender = log.prepare(new OutputStreamAppender<>());
        appender.setOutputStream(stream);
        return log.start(appender, Level.DEBUG);
    }

    /** A file that cannot be written leaves the log silent. One that has grown large starts afresh. */
    static LogbackLog inFile(Path file, boolean verbose) {
        LogbackLog log = new LogbackLog();
        FileAppender<ILoggingEvent> appender = log.prepare(new FileAppender<>());
        appender.setFile(file.toString());
        appender.setAppend(file.toFile().length() < LARGEST_FILE);
        return log.start(appender, verbose ? Level.DEBUG : Level.INFO);
    }

    Logger logger(String name) {
        return context.getLogger(name);
    }

    private <A extends OutputStreamAppender<ILoggingEvent>> A prepare(A appender) {
        PatternLayoutEncoder encoder = new PatternLayoutEncoder();
        encoder.setContext(context);
        encoder.setPattern("%d{yyyy-MM-dd HH:mm:ss.SSS} %-5level %logger{0}: %msg%n");
        encoder.start();
        appender.setContext(context);
        appender.setEncoder(encoder);
        return appender;
    }

    private LogbackLog start(OutputStreamAppender<ILoggingEvent> appender, Level level) {
        appender.start();
        context.getLogger(Logger.ROOT_LOGGER_NAME).setLevel(level);
        context.getLogger(Logger.ROOT_LOGGER_NAME).addAppender(appender);
        return this;
    }
}
