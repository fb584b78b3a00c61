package dev.boardwalk.adapter.cli.command;

import dev.boardwalk.adapter.cli.io.ExitCode;
import dev.boardwalk.adapter.cli.io.Streams;
import dev.boardwalk.application.input.BadInputException;
import jakarta.inject.Inject;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The full-screen UI. */
@Command(name = "tui")
public final class TuiCommand implements Subcommand {
    private final FullScreen fullScreen;

    @Option(names = "--ascii")
    boolean ascii;

    @Inject
    TuiCommand(FullScreen fullScreen) {
        this.fullScreen = fullScreen;
    }

    /** Lanterna stalls on anything but a real terminal, so this is asked first. */
    public static boolean canRun(Streams streams) {
        return streams.inKind() == Streams.Kind.TERMINAL && streams.takesEscapes(streams.outKind());
    }

    @Override
    public ExitCode run(Invocation call) {
        if (!canRun(call.streams())) {
            throw new BadInputException("cli.no-terminal");
        }
        return fullScreen.open(call.messages().language(), call.coords(), ascii) ? ExitCode.INTERRUPTED : ExitCode.DONE;
    }
}
