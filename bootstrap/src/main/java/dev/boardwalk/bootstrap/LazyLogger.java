package dev.boardwalk.bootstrap;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.Marker;
import org.slf4j.event.Level;
import org.slf4j.helpers.LegacyAbstractLogger;

/**
 * A logger that ignores DEBUG and TRACE, and asks for Logback's real logger only when there is something else to log.
 * {@link Logs} hands these out to the full-screen UI, so that the Logback library is not loaded in a run that logs
 * nothing.
 */
final class LazyLogger extends LegacyAbstractLogger {
    private final transient Supplier<Logger> real;

    LazyLogger(String name, Supplier<Logger> real) {
        this.name = name;
        this.real = real;
    }

    @Override
    protected void handleNormalizedLoggingCall(
            Level level,
            @Nullable Marker marker,
            String pattern,
            Object @Nullable [] arguments,
            @Nullable Throwable thrown) {
        real.get().atLevel(level).setCause(thrown).log(pattern, arguments == null ? new Object[0] : arguments);
    }

    @Override
    protected String getFullyQualifiedCallerName() {
        return LazyLogger.class.getName();
    }

    @Override
    public boolean isTraceEnabled() {
        return false;
    }

    @Override
    public boolean isDebugEnabled() {
        return false;
    }

    @Override
    public boolean isInfoEnabled() {
        return true;
    }

    @Override
    public boolean isWarnEnabled() {
        return true;
    }

    @Override
    public boolean isErrorEnabled() {
        return true;
    }
}
