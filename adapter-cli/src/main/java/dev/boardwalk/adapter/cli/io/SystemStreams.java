package dev.boardwalk.adapter.cli.io;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Builds the {@link Streams} of the real process, and finds out whether each is a terminal, a pipe or a file. */
public final class SystemStreams {
    private static final int TYPE_BITS = 0xF000;
    private static final int CHARACTER_DEVICE = 0x2000;
    private static final int FIFO = 0x1000;
    private static final int SOCKET = 0xC000;

    private SystemStreams() {}

    public static Streams detect() {
        // The launcher script sets boardwalk.encoding when it has had to change the locale.
        Charset charset = Charset.forName(
                System.getProperty("boardwalk.encoding", System.getProperty("native.encoding", "UTF-8")));
        if (System.getProperty("os.name", "").startsWith("Windows")) {
            try {
                return WindowsStreams.detect(charset);
            } catch (LinkageError | IOException noConsoleCalls) {
                // JLine could not unpack or use its library. Every stream is then taken for a file, which is always
                // safe.
            }
        }
        // System.out is not used, because it would swallow the error that tells of a closed pipe or a full disk.
        return new Streams(
                System.in,
                new FileOutputStream(FileDescriptor.out),
                new FileOutputStream(FileDescriptor.err),
                kind("/dev/fd/0"),
                kind("/dev/fd/1"),
                kind("/dev/fd/2"),
                charset,
                System.getenv(),
                charset,
                () -> EditedLines.open(charset));
    }

    /** Whether the name of a result's file is that of a pipe, whose reader may stop reading. */
    public static boolean isPipe(String name) {
        return kind(name) == Streams.Kind.PIPE;
    }

    /** Java 17 can only say whether stdin and stdout are both terminals, so this asks the file system. */
    private static Streams.Kind kind(String name) {
        try {
            Path stream = Path.of(name);
            int type = (Integer) Files.getAttribute(stream, "unix:mode") & TYPE_BITS;
            if (type == FIFO || type == SOCKET) {
                return Streams.Kind.PIPE;
            }
            return type == CHARACTER_DEVICE && !isPseudoFile(stream) ? Streams.Kind.TERMINAL : Streams.Kind.FILE;
        } catch (IOException | UnsupportedOperationException | IllegalArgumentException notUnix) {
            return Streams.Kind.FILE;
        }
    }

    /** Returns whether the stream is a device such as /dev/null, which has the file type of a terminal but is none. */
    private static boolean isPseudoFile(Path stream) throws IOException {
        Object device = Files.getAttribute(stream, "unix:rdev");
        for (String name : List.of("null", "zero", "full", "random", "urandom")) {
            Path pseudo = Path.of("/dev", name);
            if (Files.exists(pseudo) && device.equals(Files.getAttribute(pseudo, "unix:rdev"))) {
                return true;
            }
        }
        return false;
    }
}
