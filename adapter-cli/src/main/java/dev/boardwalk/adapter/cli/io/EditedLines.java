package dev.boardwalk.adapter.cli.io;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.boardwalk.application.text.Wrapping;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.UserInterruptException;
import org.jline.terminal.Attributes;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.utils.AttributedString;

/** Reads the process's terminal with JLine, so that the arrow keys edit the line and bring back earlier ones. */
public final class EditedLines implements PlayerLines {
    private static final int NARROWEST = 10;

    private final Terminal terminal;
    private final LineReader reader;

    private EditedLines(Terminal terminal) {
        this.terminal = terminal;
        reader = LineReaderBuilder.builder()
                .terminal(terminal)
                // An exclamation mark is ordinary text here, and each line of pasted text is a move of its own.
                .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
                .option(LineReader.Option.BRACKETED_PASTE, false)
                .build();
        reader.getWidgets().put(LineReader.CALLBACK_INIT, this::letKeysSendSignals);
    }

    /** JLine turns the terminal's signals off for each line, and Ctrl-Z would then not suspend the game. */
    private boolean letKeysSendSignals() {
        Attributes attributes = terminal.getAttributes();
        attributes.setLocalFlag(Attributes.LocalFlag.ISIG, true);
        terminal.setAttributes(attributes);
        return true;
    }

    /** Returns nothing if JLine cannot drive this terminal. The game can still be played, with plain lines. */
    static Optional<PlayerLines> open(Charset charset) {
        try {
            return Optional.of(new EditedLines(TerminalBuilder.builder()
                    .systemOutput(TerminalBuilder.SystemOutput.SysErr)
                    .encoding(charset.equals(US_ASCII) ? UTF_8 : charset)
                    .ffm(false)
                    .dumb(false)
                    // Asking the terminal about this would swallow moves that were typed ahead.
                    .graphemeCluster(false)
                    .build()));
        } catch (IOException | IllegalStateException unsupported) {
            return Optional.empty();
        }
    }

    /** Edits one line on an invisible terminal. That loads JLine's classes, which the launcher archives. */
    public static void warmUp() throws IOException, Interrupted {
        try (PlayerLines lines = new EditedLines(TerminalBuilder.builder()
                .streams(new ByteArrayInputStream("1 1\r".getBytes(UTF_8)), OutputStream.nullOutputStream())
                .type("xterm")
                .provider(TerminalBuilder.PROP_PROVIDER_EXEC)
                .graphemeCluster(false)
                .build())) {
            lines.ask("?");
        }
    }

    @Override
    public Optional<String> ask(String prompt) throws Interrupted {
        try {
            return Optional.of(reader.readLine(wrap(prompt) + " "));
        } catch (EndOfFileException e) {
            return Optional.empty();
        } catch (UserInterruptException e) {
            throw new Interrupted();
        }
    }

    @Override
    public String wrap(String text) {
        // The last column stays free for the space after a prompt.
        int width = terminal.getSize().getColumns() - 1;
        if (width < NARROWEST) {
            return text;
        }
        return text.lines()
                .flatMap(line -> Wrapping.wrap(line, width, part -> new AttributedString(part).columnLength()).stream())
                .collect(Collectors.joining("\n"));
    }

    @Override
    public void close() {
        try {
            terminal.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
