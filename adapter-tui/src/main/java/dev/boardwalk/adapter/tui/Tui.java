package dev.boardwalk.adapter.tui;

import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.input.KeyType;
import com.googlecode.lanterna.screen.TerminalScreen;
import com.googlecode.lanterna.terminal.Terminal;
import dev.boardwalk.adapter.tui.look.Look;
import dev.boardwalk.adapter.tui.screen.Context;
import dev.boardwalk.adapter.tui.screen.HomeView;
import dev.boardwalk.adapter.tui.screen.UseCases;
import dev.boardwalk.adapter.tui.terminal.TerminalSource;
import dev.boardwalk.adapter.tui.widget.Keys;
import dev.boardwalk.application.notation.Coords;
import dev.boardwalk.application.port.in.Counting;
import dev.boardwalk.application.port.in.Playing;
import dev.boardwalk.application.port.in.Solving;
import dev.boardwalk.application.port.in.Touring;
import dev.boardwalk.application.text.Language;
import dev.boardwalk.application.text.Messages;
import jakarta.inject.Inject;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Optional;

/** The event loop of the full-screen UI. However it ends, the terminal is given back first. */
public final class Tui {
    private static final String MESSAGES = "dev.boardwalk.adapter.tui.messages";
    /** Lanterna cannot wait for a key and a resize at once, so it is polled. */
    private static final Duration POLL = Duration.ofMillis(12);

    private final TerminalSource terminals;
    private final UseCases useCases;

    private enum Ending {
        QUIT,
        INTERRUPTED,
        SUSPENDED
    }

    @Inject
    public Tui(TerminalSource terminals, Playing playing, Solving solving, Counting counting, Touring touring) {
        this.terminals = terminals;
        this.useCases = new UseCases(playing, solving, counting, touring);
    }

    /** Runs until the user leaves, and returns whether that was by Ctrl-C. */
    public boolean run(Language language, Optional<Coords> coords, Look look) {
        Messages messages = new Messages(language, MESSAGES);
        try (Workers workers = new Workers()) {
            Shell shell = new Shell(workers);
            shell.open(new HomeView(new Context(shell, useCases, messages, look, coords)));
            while (true) {
                Ending ending;
                try (Terminal terminal = terminals.open()) {
                    ending = loop(new WideSafeScreen(terminal), shell, workers, new Frame(messages), look);
                }
                if (ending != Ending.SUSPENDED) {
                    return ending == Ending.INTERRUPTED;
                }
                terminals.suspend();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return true;
        }
    }

    private static Ending loop(TerminalScreen screen, Shell shell, Workers workers, Frame frame, Look look)
            throws IOException, InterruptedException {
        screen.startScreen();
        screen.setCursorPosition(null);
        shell.repaint();
        while (shell.isOpen()) {
            if (screen.doResizeIfNecessary() != null) {
                shell.repaint();
            }
            shell.show(screen, frame, look);
            if (workers.deliver(POLL)) {
                shell.repaint();
            }
            for (KeyStroke key = screen.pollInput(); key != null; key = screen.pollInput()) {
                if (Keys.isControl(key, 'c') || Keys.is(key, KeyType.EOF)) {
                    return Ending.INTERRUPTED;
                }
                if (Keys.isControl(key, 'z')) {
                    return Ending.SUSPENDED;
                }
                shell.press(key);
            }
            shell.handleKeys();
        }
        return Ending.QUIT;
    }
}
