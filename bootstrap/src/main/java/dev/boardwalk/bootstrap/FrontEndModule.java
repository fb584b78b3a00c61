package dev.boardwalk.bootstrap;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.inject.AbstractModule;
import com.google.inject.Injector;
import com.google.inject.Provides;
import com.google.inject.multibindings.Multibinder;
import dev.boardwalk.adapter.cli.command.CommandGroup;
import dev.boardwalk.adapter.cli.command.FullScreen;
import dev.boardwalk.adapter.cli.io.Streams;
import dev.boardwalk.adapter.cli.io.SystemStreams;
import dev.boardwalk.adapter.tui.Tui;
import dev.boardwalk.adapter.tui.look.ColourDepth;
import dev.boardwalk.adapter.tui.screen.LaunchOptions;
import dev.boardwalk.adapter.tui.terminal.TerminalSource;
import dev.boardwalk.adapter.tui.terminal.TtySource;
import dev.boardwalk.adapter.tui.terminal.WindowSource;
import jakarta.inject.Singleton;
import picocli.CommandLine;
import picocli.CommandLine.IFactory;
import picocli.CommandLine.ITypeConverter;

/** Connects the two front ends to the process, and to each other. */
final class FrontEndModule extends AbstractModule {
    @Override
    protected void configure() {
        Multibinder<CommandGroup> commands = Multibinder.newSetBinder(binder(), CommandGroup.class);
        for (CommandGroup group : CommandGroup.standard()) {
            commands.addBinding().toInstance(group);
        }
    }

    @Provides
    @Singleton
    Streams streams() {
        return SystemStreams.detect();
    }

    @Provides
    IFactory commands(Injector injector) {
        return new IFactory() {
            @Override
            public <K> K create(Class<K> type) throws Exception {
                // Picocli also asks for converters, and for the lists that hold repeated options. Those need no
                // injection.
                return type.isInterface() || ITypeConverter.class.isAssignableFrom(type)
                        ? CommandLine.defaultFactory().create(type)
                        : injector.getInstance(type);
            }
        };
    }

    @Provides
    TerminalSource terminals(Streams streams) {
        return new TtySource(streams.in(), streams.out(), streams.charset());
    }

    @Provides
    ScreenWiring screens() {
        return ScreenWiring.standard();
    }

    /** The UI is looked up only when it opens, so that other commands never load Lanterna. */
    @Provides
    FullScreen fullScreen(Injector injector, Streams streams, Logs logs) {
        return request -> {
            logs.logToFile(DataFolder.of(streams.environment()).resolve("boardwalk.log"));
            ColourDepth depth = ColourDepth.of(streams.environment());
            LaunchOptions launch = new LaunchOptions(
                    request.language(),
                    request.languageChosen(),
                    request.coords(),
                    request.window() && depth != ColourDepth.NO_COLOUR ? ColourDepth.TRUE_COLOUR : depth,
                    request.ascii() || !(request.window() || streams.charset().equals(UTF_8)));
            TerminalSource terminals =
                    request.window() ? new WindowSource() : injector.getInstance(TerminalSource.class);
            return injector.getInstance(ScreenWiring.class)
                    .childOf(injector, launch)
                    .getInstance(Tui.class)
                    .run(terminals, request.puzzle());
        };
    }
}
