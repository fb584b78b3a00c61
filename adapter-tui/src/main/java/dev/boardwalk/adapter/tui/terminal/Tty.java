package dev.boardwalk.adapter.tui.terminal;

import static java.nio.charset.StandardCharsets.US_ASCII;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.terminal.ansi.UnixTerminal;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Extends Lanterna's Unix terminal to report mouse clicks at any width, to write in any encoding, and to deliver Ctrl-C
 * and Ctrl-Z as keys instead of signals.
 */
final class Tty extends UnixTerminal {
    private static final Pattern SIZE = Pattern.compile("([1-9]\\d*) ([1-9]\\d*)");

    private final TerminalOutput output;

    Tty(InputStream in, TerminalOutput output, Charset charset) throws IOException {
        super(in, output, charset, CtrlCBehaviour.TRAP);
        this.output = output;
        getInputDecoder().addProfile(() -> List.of(new SgrMouse()));
    }

    @Override
    protected void keyStrokeSignalsEnabled(boolean enabled) throws IOException {
        // Enabling needs no command, since restoring the terminal's saved settings turns the signals back on.
        if (!enabled) {
            runSTTYCommand("-isig", "-ixon");
        }
    }

    /** Asks stty for the size. Lanterna would ask the terminal, and wait seconds for an answer lost among keys. */
    @Override
    protected TerminalSize findTerminalSize() throws IOException {
        Matcher size = SIZE.matcher(runSTTYCommand("size").strip());
        return size.matches()
                ? new TerminalSize(Integer.parseInt(size.group(2)), Integer.parseInt(size.group(1)))
                : new TerminalSize(80, 24);
    }

    @Override
    protected byte[] translateCharacter(char character) {
        return String.valueOf(character).getBytes(getCharset());
    }

    @Override
    public void enterPrivateMode() throws IOException {
        super.enterPrivateMode();
        // These ask the terminal to report clicks (1000) and drags (1002), in the form that SgrMouse reads (1006).
        writeToTerminal("\033[?1000h\033[?1002h\033[?1006h".getBytes(US_ASCII));
    }

    @Override
    public void exitPrivateMode() throws IOException {
        // After a signal this runs on a shutdown hook, while the UI thread may still be drawing.
        synchronized (output) {
            writeToTerminal("\033[?1006l\033[?1002l\033[?1000l".getBytes(US_ASCII));
            super.exitPrivateMode();
            output.shut();
        }
    }
}
