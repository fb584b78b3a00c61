package dev.boardwalk.adapter.cli.io;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.boardwalk.application.text.Wrapping;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.UserInterruptException;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.utils.AttributedString;

/** Reads the process's terminal with JLine, so that the arrow keys edit the line and bring back earlier ones. */
final class EditedLines implements PlayerLines {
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
