package dev.boardwalk.adapter.cli.io;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jline.nativ.Kernel32;
import org.jline.utils.WriterOutputStream;

/**
 * Builds the {@link Streams} of a process on Windows, with JLine's bindings to the system. A console is sent Unicode
 * text, so its code page does not matter. Java itself cannot tell which streams are consoles.
 */
final class WindowsStreams {
    private static final int TAKES_ESCAPES = 0x0004;
    private static final int UTF_8_CODE_PAGE = 65001;
    private static final int LONGEST_ERROR = 256;

    /** These are the system's errors for a pipe that is broken, is being closed, or has no reader. */
    private static final List<Integer> CLOSED_PIPE_ERRORS = List.of(109, 232, 233);

    private WindowsStreams() {}

    static Streams detect(Charset ansi) {
        long out = Kernel32.GetStdHandle(Kernel32.STD_OUTPUT_HANDLE);
        long err = Kernel32.GetStdHandle(Kernel32.STD_ERROR_HANDLE);
        Charset redirected = redirectedCharset(ansi);
        Charset charset = kind(out) == Streams.Kind.TERMINAL ? UTF_8 : redirected;
        Map<String, String> environment = new HashMap<>(System.getenv());
        // cmd and PowerShell set no TERM, although their consoles have understood xterm's escapes since Windows 10.
        if (Stream.of(out, err).filter(WindowsStreams::enableEscapes).count() > 0) {
            environment.putIfAbsent("TERM", "xterm-256color");
        }
        return new Streams(
                System.in,
                open(out, FileDescriptor.out, charset),
                open(err, FileDescriptor.err, charset),
                kind(Kernel32.GetStdHandle(Kernel32.STD_INPUT_HANDLE)),
                kind(out),
                kind(err),
                charset,
                environment,
                redirected,
                () -> EditedLines.open(UTF_8));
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
    private static Streams.Kind kind(long handle) {
        return Kernel32.GetConsoleMode(handle, new int[1]) == 0 ? Streams.Kind.FILE : Streams.Kind.TERMINAL;
    }

    private static boolean enableEscapes(long handle) {
        int[] mode = new int[1];
        return Kernel32.GetConsoleMode(handle, mode) != 0
                && Kernel32.SetConsoleMode(handle, mode[0] | TAKES_ESCAPES) != 0;
    }

    private static OutputStream open(long handle, FileDescriptor descriptor, Charset charset) {
        return kind(handle) == Streams.Kind.TERMINAL
                ? new WriterOutputStream(new ConsoleWriter(handle), charset)
                : new Redirected(descriptor);
    }

    private static String textOfError(int code) {
        byte[] text = new byte[2 * LONGEST_ERROR];
        int length =
                Kernel32.FormatMessageW(Kernel32.FORMAT_MESSAGE_FROM_SYSTEM, 0, code, 0, text, LONGEST_ERROR, null);
        return new String(text, 0, 2 * length, UTF_16LE);
    }

    private static final class ConsoleWriter extends Writer {
        private final long handle;

        ConsoleWriter(long handle) {
            this.handle = handle;
        }

        @Override
        public void write(char[] text, int offset, int length) throws IOException {
            if (Kernel32.WriteConsoleW(handle, Arrays.copyOfRange(text, offset, offset + length), length, new int[1], 0)
                    == 0) {
                throw new IOException(Kernel32.getLastErrorMessage());
            }
        }

        @Override
        public void flush() {}

        @Override
        public void close() {}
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
