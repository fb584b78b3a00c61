package dev.boardwalk.bootstrap;

import com.google.inject.Injector;
import com.google.inject.Scopes;
import com.google.inject.TypeLiteral;
import dev.boardwalk.adapter.cli.command.CommandGroup;
import dev.boardwalk.adapter.cli.command.FullScreen;
import dev.boardwalk.adapter.cli.io.OutputFiles;
import dev.boardwalk.adapter.cli.io.Streams;
import dev.boardwalk.adapter.cli.io.SystemStreams;
import dev.boardwalk.adapter.cli.play.GamePrinter;
import dev.boardwalk.adapter.tui.terminal.TerminalSource;
import dev.boardwalk.adapter.tui.terminal.TtySource;
import jakarta.inject.Inject;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.IFactory;
import picocli.CommandLine.ITypeConverter;

/** Connects the two front ends to the process, and to each other. */
final class FrontEndModule extends LazyModule {
    @Override
    protected void configure() {
        bind(Streams.class).toProvider(SystemStreams::detect).in(Scopes.SINGLETON);
        bind(new TypeLiteral<List<CommandGroup>>() {}).toProvider(CommandGroup::standard);
        bindPlugins(new TypeLiteral<List<GamePrinter<?>>>() {}, GamePrinter.class);
        bindLazily(IFactory.class, CommandFactory.class);
        bindLazily(OutputFiles.class, AtomicOutputFiles.class);
        bindLazily(FullScreen.class, FullScreenLauncher.class);
        bindToFunction(TerminalSource.class, injector -> {
            Streams streams = injector.getInstance(Streams.class);
            return new TtySource(streams.in(), streams.out(), streams.charset());
        });
    }

    /** Lets Guice make picocli's commands, with the ports that they need. */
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
