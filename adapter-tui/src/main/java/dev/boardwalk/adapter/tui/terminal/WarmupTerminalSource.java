package dev.boardwalk.adapter.tui.terminal;

import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.terminal.Terminal;
import com.googlecode.lanterna.terminal.virtual.DefaultVirtualTerminal;

/**
 * Supplies an invisible terminal on which Ctrl-C has already been pressed, so the UI draws its first screen and ends.
 * Such a run loads the UI's classes, which the launcher archives to make later starts faster.
 */
public final class WarmupTerminalSource implements TerminalSource {
    @Override
    public Terminal open() {
        DefaultVirtualTerminal terminal = new DefaultVirtualTerminal();
        terminal.addInput(new KeyStroke('c', true, false));
        return terminal;
    }
}
