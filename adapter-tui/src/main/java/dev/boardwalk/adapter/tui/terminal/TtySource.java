package dev.boardwalk.adapter.tui.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.googlecode.lanterna.terminal.Terminal;
import dev.boardwalk.application.model.MachineException;
import dev.boardwalk.application.text.Message;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;

/** Opens the Unix terminal that the process was started in, and suspends the process for Ctrl-Z. */
public final class TtySource implements TerminalSource {
    private static final String STTY_PROPERTY = "com.googlecode.lanterna.terminal.UnixTerminal.sttyCommand";

    private final InputStream in;
    private final OutputStream out;
    private final Charset charset;

    public TtySource(InputStream in, OutputStream out, Charset charset) {
        this.in = in;
        this.out = out;
        this.charset = charset;
    }

    @Override
    public Terminal open() throws IOException {
        try {
            // Lanterna's stty works on the controlling terminal, which setsid and some containers take away.
            Files.newInputStream(Path.of("/dev/tty")).close();
        } catch (IOException e) {
            throw new MachineException(Message.of("terminal.not-controlling"), e);
        }
        // Lanterna looks for stty only in /bin. The bare name makes it search the PATH.
        System.setProperty(STTY_PROPERTY, System.getProperty(STTY_PROPERTY, "stty"));
        return new Tty(in, new TerminalOutput(out), charset);
    }

    /** This is the sequence OSC 52. A terminal that does not know it, or does not allow it, ignores it. */
    @Override
    public void copy(String text) {
        try {
            out.write(
                    ("\033]52;c;" + Base64.getEncoder().encodeToString(text.getBytes(UTF_8)) + "\007").getBytes(UTF_8));
            out.flush();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public boolean canSuspend() {
        return true;
    }

    @Override
    public void suspend() throws IOException, InterruptedException {
        // Process 0 means the whole process group, so a script that started the UI stops with it.
        new ProcessBuilder("sh", "-c", "kill -s TSTP 0").start().waitFor();
    }
}
