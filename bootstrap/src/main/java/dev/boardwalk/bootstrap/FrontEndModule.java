package dev.boardwalk.bootstrap;

import com.google.inject.Injector;
import com.google.inject.Scopes;
import com.google.inject.TypeLiteral;
import dev.boardwalk.adapter.cli.command.CommandEntry;
import dev.boardwalk.adapter.cli.command.FullScreen;
import dev.boardwalk.adapter.cli.io.Streams;
import dev.boardwalk.adapter.cli.io.SystemStreams;
import dev.boardwalk.adapter.cli.play.GamePrinter;
import dev.boardwalk.adapter.tui.terminal.TerminalSource;
import dev.boardwalk.adapter.tui.terminal.TtySource;
import dev.boardwalk.application.model.puzzle.PuzzleTypes;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.IFactory;
import picocli.CommandLine.ITypeConverter;

/**
 * Holds the Guice bindings of the two front ends: the command line and the full-screen UI. It gives both the process's
 * streams, and gives the command line its commands and a way to open the UI.
 */
final class FrontEndModule extends LazyModule {
    @Override
    protected void configure() {
        bind(Streams.class).toProvider(SystemStreams::detect).in(Scopes.SINGLETON);
        Provider<PuzzleTypes> types = getProvider(PuzzleTypes.class);
        bind(new TypeLiteral<List<CommandEntry>>() {}).toProvider(() -> CommandEntry.standard(types.get()));
        bindPlugins(new TypeLiteral<List<GamePrinter<?>>>() {}, GamePrinter.class);
        bindLazily(IFactory.class, CommandFactory.class);

        bindLazily(FullScreen.class, FullScreenLauncher.class);
        bindToFunction(TerminalSource.class, injector -> {
            Streams streams = injector.getInstance(Streams.class);
            return new TtySource(streams.in(), streams.out(), streams.textCharset());
        });
    }

    /** Lets Guice make the commands for picocli, the parser, so that their constructors get what they need. */
    private static final class CommandFactory implements IFactory {
        private final Injector injector;

        @Inject
        CommandFactory(Injector injector) {
            this.injector = injector;
        }

        @Override
        public <K> K create(Class<K> type) throws Exception {
            // Picocli also asks for converters and for the lists of repeated options, which need no injection.
            return type.isInterface() || ITypeConverter.class.isAssignableFrom(type)
                    ? CommandLine.defaultFactory().create(type)
                    : injector.getInstance(type);
        }
    }
}
