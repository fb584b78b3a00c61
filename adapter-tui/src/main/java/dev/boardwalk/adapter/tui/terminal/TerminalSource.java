package dev.boardwalk.adapter.tui.terminal;

import com.googlecode.lanterna.terminal.Terminal;
import java.io.IOException;

/** Where the UI gets its terminal. Tests supply a virtual one. */
@FunctionalInterface
public interface TerminalSource {
    /** Takes over the terminal. Closing it gives it back as it was. */
    Terminal open() throws IOException;

    /** Whether it is the process's own terminal, which a shell takes back while the process is stopped. */
    default boolean canSuspend() {
        return false;
    }

    /** Stops the process, as Ctrl-Z does, and returns when it has been continued. */
    default void suspend() throws IOException, InterruptedException {}
}
