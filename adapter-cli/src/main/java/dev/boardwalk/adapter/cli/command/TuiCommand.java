package dev.boardwalk.adapter.cli.command;

import dev.boardwalk.adapter.cli.io.ExitCode;
import dev.boardwalk.adapter.cli.io.Streams;
import dev.boardwalk.adapter.cli.value.OptionValues;
import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.puzzle.BroughtPuzzle;
import dev.boardwalk.application.model.puzzle.PuzzleTypes;
import dev.boardwalk.application.model.puzzle.Variant;
import dev.boardwalk.application.port.in.OpenBoards;
import jakarta.inject.Inject;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The {@code tui} command opens the full-screen UI, in the terminal or in a desktop window. */
@Command(name = "tui")
public final class TuiCommand implements Subcommand {
    /** Lanterna, the UI's terminal library, cannot drive the Windows console, so Windows always gets a window. */
    private static final boolean WINDOW_ONLY = System.getProperty("os.name", "").startsWith("Windows");

    private final FullScreen fullScreen;
    private final OpenBoards boards;

    @Option(names = "--window")
    boolean window;

    @Option(names = "--ascii")
    boolean ascii;

    @Option(names = "--puzzle", paramLabel = "ID")
    @Nullable
    String id;

    @Option(names = "--board", paramLabel = "FILE")
    @Nullable
    String file;

    @Mixin
    final StarsOption stars;

    @Inject
    TuiCommand(FullScreen fullScreen, OpenBoards boards, PuzzleTypes types) {
        stars = new StarsOption(types);
        this.fullScreen = fullScreen;
        this.boards = boards;
    }

    /** Returns whether the streams suit the UI. Ask first, since Lanterna hangs on anything but a real terminal. */
    public static boolean canRun(Streams streams) {
        return streams.inKind() == Streams.Kind.TERMINAL && (WINDOW_ONLY || streams.takesEscapes(streams.outKind()));
    }

    @Override
    public ExitCode run(Invocation invocation) {
        if (id != null && file != null) {
            throw new BadInputException("cli.not-together", "--puzzle", "--board");
        }
        Variant variant = stars.ofAnyPuzzle();
        Optional<BroughtPuzzle> puzzle = Optional.ofNullable(id)
                .map(text -> OptionValues.parseOption("--puzzle", () -> boards.anyPuzzle(text, variant)))
                .or(() -> Optional.ofNullable(file).map(name -> boards.anyPuzzle(invocation.file(name), variant)));
        if (!window && !WINDOW_ONLY && !canRun(invocation.streams())) {
            throw new BadInputException("cli.no-terminal");
        }
        return fullScreen.open(new FullScreen.Request(
                        invocation.messages().language(),
                        invocation.languageChosen(),
                        invocation.coords(),
                        ascii,
                        window || WINDOW_ONLY,
                        puzzle))
                ? ExitCode.INTERRUPTED
                : ExitCode.DONE;
    }
}
