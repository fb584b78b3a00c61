package dev.boardwalk.adapter.tui.terminal;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/**
 * Buffers the output to the terminal, so that each redraw is sent in one piece. After {@link #shut} it drops
 * everything, so that a late redraw cannot spoil the restored terminal.
 */
final class TerminalOutput extends BufferedOutputStream {
    private boolean shut;

    TerminalOutput(OutputStream terminal) {
        super(terminal, 1 << 16);
    }

    synchronized void shut() {
        shut = true;
    }

    @Override
    public synchronized void write(byte[] bytes, int offset, int length) throws IOException {
        if (!shut) {
            super.write(bytes, offset, length);
        }
    }

    @Override
    public synchronized void write(int value) throws IOException {
        if (!shut) {
            super.write(value);
        }
    }
}
