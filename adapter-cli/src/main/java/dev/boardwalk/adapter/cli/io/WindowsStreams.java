package dev.boardwalk.adapter.cli.io;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jline.nativ.Kernel32;
import org.jline.terminal.impl.jni.win.WindowsAnsiWriter;
import org.jline.utils.WriterOutputStream;

/**
 * Builds the {@link Streams} of a process on Windows, with JLine's bindings to the system. Java itself cannot tell which streams are consoles.
 */
final class WindowsStreams {

    private static final int UTF_8_CODE_PAGE = 65001;
    private static final int LONGEST_ERROR = 256;

    /** These are the system's errors for a pipe that is broken, is being closed, or has no reader. */
    private static final List<Integer> CLOSED_PIPE_ERRORS = List.of(109, 232, 233);

    private WindowsStreams() {}

    static Streams detect(Charset ansi) throws IOException {
        Optional<WindowsConsole> out = WindowsConsole.of(Kernel32.STD_OUTPUT_HANDLE);
        Optional<WindowsConsole> err = WindowsConsole.of(Kernel32.STD_ERROR_HANDLE);
        Charset redirected = redirectedCharset(ansi);
        Charset charset = out.isPresent() ? UTF_8 : redirected;
        Optional<WindowsConsole> console = out.or(() -> err);
        boolean understandsEscapes = console.isPresent() && console.get().enableEscapes();
        // For an older console, JLine turns escapes into calls to the system. It can do that only on stdout's.
        boolean translates = !understandsEscapes && out.isPresent();
        Map<String, String> environment = new HashMap<>(System.getenv());
        if (understandsEscapes || translates) {
            // cmd and PowerShell set no TERM.
            environment.putIfAbsent("TERM", "xterm-256color");
        }
        return new Streams(
                System.in,
                out.isPresent() ? open(out.get(), charset, translates) : new Redirected(FileDescriptor.out),
                err.isPresent() ? open(err.get(), charset, translates) : new Redirected(FileDescriptor.err),
                kind(WindowsConsole.of(Kernel32.STD_INPUT_HANDLE)),
                kind(out),
                kind(err),
                charset,
                environment,
                redirected,
                () -> understandsEscapes ? EditedLines.open(UTF_8) : Optional.empty());
    }

    /** Programs that read a pipe expect the console's code page. One that has no Chinese would turn it into "???". */
    private static Charset redirectedCharset(Charset ansi) {
        int page = Kernel32.GetConsoleOutputCP();
        Charset expected = page == UTF_8_CODE_PAGE
                ? UTF_8
                : Stream.of("ms" + page, "cp" + page)
                        .filter(Charset::isSupported)
                        .map(Charset::forName)
                        .findFirst()
                        .orElse(ansi);
        return expected.newEncoder().canEncode('马') ? expected : UTF_8;
    }

    /** A pipe cannot be told from a file here. A closed one is known by its error instead. */
    private static Streams.Kind kind(Optional<WindowsConsole> console) {
        return console.isPresent() ? Streams.Kind.TERMINAL : Streams.Kind.FILE;
    }

    private static OutputStream open(WindowsConsole console, Charset charset, boolean translates) throws IOException {
        return new WriterOutputStream(
                translates ? new WindowsAnsiWriter(new BufferedWriter(console)) : console, charset);
    }

    private static String textOfError(int code) {
        byte[] text = new byte[2 * LONGEST_ERROR];
        int length =
                Kernel32.FormatMessageW(Kernel32.FORMAT_MESSAGE_FROM_SYSTEM, 0, code, 0, text, LONGEST_ERROR, null);
        return new String(text, 0, 2 * length, UTF_16LE);
    }

    private static final class Redirected extends FileOutputStream {
        Redirected(FileDescriptor descriptor) {
            super(descriptor);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            try {
                super.write(bytes, offset, length);
            } catch (IOException e) {
                // Java gives only the error's text, in the system's language and without its full stop.
                String text = String.valueOf(e.getMessage());
                boolean pipeIsClosed = CLOSED_PIPE_ERRORS.stream()
                        .anyMatch(code -> textOfError(code).startsWith(text));
                throw pipeIsClosed ? new Output.ClosedPipeException(e) : e;
            }
        }
    }
}
