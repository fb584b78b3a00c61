package dev.boardwalk.adapter.tui;

import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.input.KeyType;
import com.googlecode.lanterna.screen.TerminalScreen;
import com.googlecode.lanterna.terminal.Terminal;
import dev.boardwalk.adapter.tui.home.HomeView;
import dev.boardwalk.adapter.tui.play.GameOpener;
import dev.boardwalk.adapter.tui.screen.Context;
import dev.boardwalk.adapter.tui.screen.LaunchOptions;
import dev.boardwalk.adapter.tui.screen.UseCases;
import dev.boardwalk.adapter.tui.terminal.TerminalSource;
import dev.boardwalk.adapter.tui.widget.Keys;
import jakarta.inject.Inject;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;

/** The event loop of the full-screen UI. However it ends, the terminal is given back first. */
public final class Tui {
    /** Lanterna cannot wait for a key and a resize at once, so it is polled. */
    private static final Duration POLL = Duration.ofMillis(12);

    private final UseCases useCases;

    private enum Ending {
        QUIT,
        INTERRUPTED,
        SUSPENDED
    }

    @Inject
    public Tui(UseCases useCases) {
        this.useCases = useCases;
    }

    /** Runs until the user leaves, and returns whether that was by Ctrl-C. */
    public boolean run(TerminalSource terminals, LaunchOptions launch) {
        try (BackgroundJobs workers = new BackgroundJobs()) {
            ScreenStack shell = new ScreenStack(workers);
            Context context = new Context(shell, useCases, launch);
            shell.open(new HomeView(context));
            launch.puzzle().ifPresent(new GameOpener(context)::open);
            while (true) {
                Ending ending;
                try (Terminal terminal = terminals.open()) {
                    ending = loop(new WideSafeScreen(terminal), shell, workers, context, terminals.canSuspend());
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

    private static Ending loop(
            TerminalScreen screen, ScreenStack shell, BackgroundJobs workers, Context context, boolean canSuspend)
            throws IOException, InterruptedException {
        screen.startScreen();
        screen.setCursorPosition(null);
        shell.repaint();
        while (shell.isOpen()) {
            if (screen.doResizeIfNecessary() != null) {
                shell.repaint();
            }
            shell.show(screen, context);
            if (workers.deliver(POLL)) {
                shell.repaint();
            }
            for (KeyStroke key = screen.pollInput(); key != null; key = screen.pollInput()) {
                if (Keys.is(key, KeyType.EOF)) {
                    // A window's close button is an ordinary way out. A terminal that has gone is not.
                    return canSuspend ? Ending.INTERRUPTED : Ending.QUIT;
                }
                if (Keys.isControl(key, 'c')) {
                    return Ending.INTERRUPTED;
                }
                if (Keys.isControl(key, 'z') && canSuspend) {
                    return Ending.SUSPENDED;
                }
                shell.press(key);
            }
            shell.handleKeys();
        }
        return Ending.QUIT;
    }
}
