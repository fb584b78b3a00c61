package dev.boardwalk.adapter.cli.io;

import java.io.IOException;
import java.io.Writer;
import java.util.Arrays;
import java.util.Optional;
import org.jline.nativ.Kernel32;

/**
 * Writes Unicode text to a Windows console, for {@link WindowsStreams}. It calls the system directly, so that the
 * console's code page (its character encoding) does not matter.
 */
final class WindowsConsole extends Writer {
    private static final int TAKES_ESCAPES = 0x0004;
    private static final String HARMLESS_ESCAPE = "\033[m";

    private final long handle;

    private WindowsConsole(long handle) {
        this.handle = handle;
    }

    /** Returns the console behind one of the standard streams, unless that stream is redirected. */
    static Optional<WindowsConsole> of(int standardStream) {
        long handle = Kernel32.GetStdHandle(standardStream);
        return Kernel32.GetConsoleMode(handle, new int[1]) == 0
                ? Optional.empty()
                : Optional.of(new WindowsConsole(handle));
    }

    /**
     * Asks the console to understand escape sequences, as it can since Windows 10, and returns whether it does. Some
     * agree and then print them as text, which moves the cursor.
     */
    boolean enableEscapes() throws IOException {
        int[] mode = new int[1];
        Kernel32.GetConsoleMode(handle, mode);
        if (Kernel32.SetConsoleMode(handle, mode[0] | TAKES_ESCAPES) == 0) {
            return false;
        }
        Kernel32.COORD before = cursor();
        write(HARMLESS_ESCAPE);
        if (cursor().x == before.x) {
            return true;
        }
        Kernel32.FillConsoleOutputCharacterW(handle, ' ', HARMLESS_ESCAPE.length(), before, new int[1]);
        Kernel32.SetConsoleCursorPosition(handle, before);
        return false;
    }

    private Kernel32.COORD cursor() {
        Kernel32.CONSOLE_SCREEN_BUFFER_INFO screen = new Kernel32.CONSOLE_SCREEN_BUFFER_INFO();
        Kernel32.GetConsoleScreenBufferInfo(handle, screen);
        return screen.cursorPosition;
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
