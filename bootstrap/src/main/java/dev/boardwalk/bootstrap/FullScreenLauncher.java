package dev.boardwalk.bootstrap;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.inject.Injector;
import dev.boardwalk.adapter.cli.command.FullScreen;
import dev.boardwalk.adapter.cli.io.Streams;
import dev.boardwalk.adapter.files.store.StoreFolder;
import dev.boardwalk.adapter.tui.Tui;
import dev.boardwalk.adapter.tui.look.ColourDepth;
import dev.boardwalk.adapter.tui.screen.LaunchOptions;
import dev.boardwalk.adapter.tui.terminal.TerminalSource;
import dev.boardwalk.adapter.tui.terminal.WindowSource;
import jakarta.inject.Inject;

/** Opens the full-screen UI for the command line, so that neither front end has to know the other. */
final class FullScreenLauncher implements FullScreen {
    private final Injector injector;
    private final Streams streams;
    private final Logs logs;

    @Inject
    FullScreenLauncher(Injector injector, Streams streams, Logs logs) {
        this.injector = injector;
        this.streams = streams;
        this.logs = logs;
    }

    @Override
    public boolean open(Request request) {
        logs.logToFile(injector.getInstance(StoreFolder.class).log());
        ColourDepth depth = ColourDepth.of(streams.environment());
        LaunchOptions launch = new LaunchOptions(
                request.language(),
                request.languageChosen(),
                request.coords(),
                request.window() && depth != ColourDepth.NO_COLOUR ? ColourDepth.TRUE_COLOUR : depth,
                request.ascii() || !(request.window() || streams.charset().equals(UTF_8)));
        TerminalSource terminals = request.window() ? new WindowSource() : injector.getInstance(TerminalSource.class);
        return injector.createChildInjector(new ScreensModule(injector.getInstance(Plugins.class), launch))
                .getInstance(Tui.class)
                .run(terminals, request.puzzle());
    }
}
