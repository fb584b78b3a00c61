package dev.boardwalk.adapter.cli.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.boardwalk.application.text.Wrapping;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jline.keymap.KeyMap;
import org.jline.reader.Binding;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.Reference;
import org.jline.reader.UserInterruptException;
import org.jline.terminal.Attributes;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.utils.AttributedString;

/**
 * Reads a player's moves from the terminal, for a game on the command line. It uses the JLine library, so that the
 * arrow keys edit the line and bring back earlier ones.
 */
public final class EditedLines implements PlayerLines {
    private static final int NARROWEST = 10;

    /** A terminal sends these for the arrow keys between two prompts. JLine knows only what it sends during one. */
    private static final Map<String, String> KEYS_TYPED_AHEAD = Map.of(
            "\033[A",
            LineReader.UP_LINE_OR_SEARCH,
            "\033[B",
            LineReader.DOWN_LINE_OR_SEARCH,
            "\033[C",
            LineReader.FORWARD_CHAR,
            "\033[D",
            LineReader.BACKWARD_CHAR);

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
        KeyMap<Binding> keys = requireNonNull(reader.getKeyMaps().get(LineReader.MAIN));
        KEYS_TYPED_AHEAD.forEach((key, action) -> keys.bind(new Reference(action), key));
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
                    .encoding(Streams.usable(charset))
                    .ffm(false)
                    .dumb(false)
                    // Asking the terminal about this would swallow moves that were typed ahead.
                    .graphemeCluster(false)
                    .build()));
        } catch (IOException | IllegalStateException unsupported) {
            return Optional.empty();
        }
    }

    /**
     * Edits one line on an invisible terminal. That loads JLine's classes, so that the start script can put them into
     * Java's class-data archive, from which they load faster.
     */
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
