package dev.boardwalk.adapter.tui.terminal;

import com.googlecode.lanterna.input.DefaultKeyDecodingProfile;
import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.terminal.Terminal;
import com.googlecode.lanterna.terminal.virtual.DefaultVirtualTerminal;
import java.io.IOException;
import java.lang.invoke.MethodHandles;

/**
 * Supplies an invisible terminal on which Ctrl-C has already been pressed, so the UI draws its first screen and ends.
 * Such a run loads the UI's classes, which the launcher archives to make later starts faster.
 */
public final class WarmupTerminalSource implements TerminalSource {
    @Override
    public Terminal open() throws IOException {
        // The real terminal decodes keys and runs stty, so the classes for those belong in the archive too.
        new DefaultKeyDecodingProfile().getPatterns();
        try {
            MethodHandles.lookup().ensureInitialized(Tty.class);
            new ProcessBuilder("sh", "-c", "exit").start().waitFor();
        } catch (IllegalAccessException | InterruptedException e) {
            throw new IOException(e);
        }
        DefaultVirtualTerminal terminal = new DefaultVirtualTerminal();
        terminal.addInput(new KeyStroke('c', /* ctrlDown= */ true, /* altDown= */ false));
        return terminal;
    }
}
