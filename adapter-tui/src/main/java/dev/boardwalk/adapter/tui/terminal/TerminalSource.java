package dev.boardwalk.adapter.tui.terminal;

import com.googlecode.lanterna.terminal.Terminal;
import java.io.IOException;

/** Opens the terminal that the UI draws on. Tests supply a virtual one. */
@FunctionalInterface
public interface TerminalSource {
    /** Takes over the terminal. Closing the result restores the terminal to how it was. */
    Terminal open() throws IOException;

    /** Returns whether the open terminal has the Braille characters that the knight's path is drawn with. */
    default boolean showsBraille() {
        return true;
    }

    /** Puts a text on the clipboard, if there is one. */
    default void copy(String text) {}

    /** Returns whether this is the process's own terminal, which a shell takes back while the process is stopped. */
    default boolean canSuspend() {
        return false;
    }

    /** Stops the process, as Ctrl-Z does, and returns when it has been continued. */
    default void suspend() throws IOException, InterruptedException {}
}
