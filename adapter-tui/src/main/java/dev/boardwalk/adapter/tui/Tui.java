package dev.boardwalk.adapter.tui;

import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.input.KeyType;
import com.googlecode.lanterna.screen.TerminalScreen;
import com.googlecode.lanterna.terminal.Terminal;
import dev.boardwalk.adapter.tui.home.HomeView;
import dev.boardwalk.adapter.tui.screen.Appearance;
import dev.boardwalk.adapter.tui.screen.CurrentSettings;
import dev.boardwalk.adapter.tui.terminal.TerminalSource;
import dev.boardwalk.adapter.tui.widget.Keys;
import dev.boardwalk.application.model.puzzle.BroughtPuzzle;
import jakarta.inject.Inject;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Optional;

/**
 * Runs the event loop of the full-screen UI: it draws, takes the results of background jobs, and reads keys. However
 * the loop ends, the terminal is restored first.
 */
public final class Tui {
    /** Lanterna cannot wait for a key and a resize at once, so the loop checks for both at this interval. */
    private static final Duration POLL_INTERVAL = Duration.ofMillis(12);

    private final BackgroundJobs jobs;
    private final ScreenStack screens;
    private final Appearance appearance;
    private final CurrentSettings settings;
    private final HomeView home;

    private enum Ending {
        QUIT,
        INTERRUPTED,
        SUSPENDED
    }

    @Inject
    public Tui(
            BackgroundJobs jobs, ScreenStack screens, Appearance appearance, CurrentSettings settings, HomeView home) {
        this.home = home;
        this.jobs = jobs;
        this.screens = screens;
        this.appearance = appearance;
        this.settings = settings;
    }

    /** Opens the home screen, runs until the user leaves, and returns whether that was by Ctrl-C. It runs only once. */
    public boolean run(TerminalSource terminals, Optional<BroughtPuzzle> puzzle) {
        try (jobs) {
            screens.open(home);
            puzzle.ifPresent(home::openPuzzle);
            while (true) {
                Ending ending;
                try (Terminal terminal = terminals.open()) {
                    if (!terminals.showsBraille()) {
                        screens.preferNumbers();
                    }
                    ending = loop(new WideSafeScreen(terminal), terminals);
                } catch (InterruptedException outOfTime) {
                    ending = Ending.INTERRUPTED;
                }
                if (ending != Ending.SUSPENDED) {
                    screens.closeAll();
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

    private Ending loop(TerminalScreen screen, TerminalSource terminals) throws IOException, InterruptedException {
        boolean canSuspend = terminals.canSuspend();
        screen.startScreen();
        screen.setCursorPosition(null);
        screens.repaint();
        while (screens.isOpen()) {
            if (screen.doResizeIfNecessary() != null) {
                screens.repaint();
            }
            screens.show(screen, appearance, settings.get());
            if (jobs.deliver(POLL_INTERVAL)) {
                screens.repaint();
            }
            for (KeyStroke key = screen.pollInput(); key != null; key = screen.pollInput()) {
                if (Keys.is(key, KeyType.EOF)) {
                    // In a desktop window, EOF is the close button, an ordinary way out. Otherwise the terminal has
                    // gone away.
                    return canSuspend ? Ending.INTERRUPTED : Ending.QUIT;
                }
                if (Keys.isControl(key, 'c')) {
                    return Ending.INTERRUPTED;
                }
                if (Keys.isControl(key, 'z') && canSuspend) {
                    return Ending.SUSPENDED;
                }
                screens.press(key);
            }
            screens.handleKeys();
            screens.takeTextToCopy().ifPresent(terminals::copy);
        }
        return Ending.QUIT;
    }
}
