package dev.boardwalk.adapter.tui.terminal;

import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.terminal.Terminal;
import com.googlecode.lanterna.terminal.virtual.DefaultVirtualTerminal;

/** A terminal that nobody sees, on which Ctrl-C has been pressed. The UI draws its first screen there, and ends. */
public final class WarmupTerminalSource implements TerminalSource {
    @Override
    public Terminal open() {
        DefaultVirtualTerminal terminal = new DefaultVirtualTerminal();
        terminal.addInput(new KeyStroke('c', true, false));
        return terminal;
    }
}
