package dev.boardwalk.adapter.cli.command;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.mockito.Mockito.mock;

import dev.boardwalk.adapter.cli.Cli;
import dev.boardwalk.adapter.cli.io.Streams;
import dev.boardwalk.adapter.cli.play.KnightPrinter;
import dev.boardwalk.adapter.cli.play.PuzzlePrinter;
import dev.boardwalk.application.port.in.CheckAnswers;
import dev.boardwalk.application.port.in.CompareStrategies;
import dev.boardwalk.application.port.in.CountSolutions;
import dev.boardwalk.application.port.in.FindTours;
import dev.boardwalk.application.port.in.GeneratePuzzles;
import dev.boardwalk.application.port.in.HighScores;
import dev.boardwalk.application.port.in.OpenBoards;
import dev.boardwalk.application.port.in.PlayGame;
import dev.boardwalk.application.port.in.SolvePuzzles;
import dev.boardwalk.application.port.in.SolveQueens;
import dev.boardwalk.application.port.in.TraceSearch;
import dev.boardwalk.application.port.out.ResultFiles;
import dev.boardwalk.application.testing.StandardGames;
import dev.boardwalk.application.testing.StandardStrategies;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.slf4j.helpers.NOPLoggerFactory;
import picocli.CommandLine;

/** The command line, wired by hand on streams in memory, with a mock behind every port. */
public final class TestCli {
    public final SolveQueens solving = mock(SolveQueens.class);
    public final FindTours touring = mock(FindTours.class);

    public final CountSolutions counting = mock(CountSolutions.class);
    public final TraceSearch tracing = mock(TraceSearch.class);
    public final CompareStrategies comparing = mock(CompareStrategies.class);
    public final GeneratePuzzles generator = mock(GeneratePuzzles.class);
    public final SolvePuzzles puzzles = mock(SolvePuzzles.class);
    public final CheckAnswers checking = mock(CheckAnswers.class);
    public final OpenBoards boards = mock(OpenBoards.class);
    public final PlayGame playing = mock(PlayGame.class);

    public final HighScores scores = mock(HighScores.class);

    public final FullScreen fullScreen = mock(FullScreen.class);

    private final GameLoop loop =
            new GameLoop(playing, () -> scores, List.of(new PuzzlePrinter(StandardGames.TYPES), new KnightPrinter()));
    private final Map<Class<?>, Supplier<Subcommand>> commands = Map.ofEntries(
            Map.entry(QueensPlayCommand.class, () -> new QueensPlayCommand(loop, boards, StandardGames.TYPES)),
            Map.entry(QueensListCommand.class, () -> new QueensListCommand(solving, boards)),
            Map.entry(QueensCountCommand.class, () -> new QueensCountCommand(counting, boards)),
            Map.entry(
                    QueensSolveCommand.class,
                    () -> new QueensSolveCommand(solving, boards, StandardGames.TYPES, StandardStrategies.ALL)),
            Map.entry(QueensCompareCommand.class, () -> new QueensCompareCommand(comparing, StandardStrategies.ALL)),
            Map.entry(KnightCompareCommand.class, () -> new KnightCompareCommand(comparing)),
            Map.entry(QueensTraceCommand.class, () -> new QueensTraceCommand(tracing, boards, StandardStrategies.ALL)),
            Map.entry(
                    PuzzlePlayCommand.class, () -> new PuzzlePlayCommand(loop, generator, boards, StandardGames.TYPES)),
            Map.entry(PuzzleMakeCommand.class, () -> new PuzzleMakeCommand(StandardGames.TYPES, generator, puzzles)),
            Map.entry(PuzzleSolveCommand.class, () -> new PuzzleSolveCommand(puzzles, boards, StandardGames.TYPES)),
            Map.entry(PuzzleCountCommand.class, () -> new PuzzleCountCommand(puzzles, boards, StandardGames.TYPES)),
            Map.entry(
                    QueensCheckCommand.class,
                    () -> new QueensCheckCommand(checking, () -> mock(ResultFiles.class), boards, StandardGames.TYPES)),
            Map.entry(
                    PuzzleCheckCommand.class,
                    () -> new PuzzleCheckCommand(checking, () -> mock(ResultFiles.class), boards, StandardGames.TYPES)),
            Map.entry(KnightPlayCommand.class, () -> new KnightPlayCommand(loop, touring, boards)),
            Map.entry(KnightTourCommand.class, () -> new KnightTourCommand(touring, boards)),
            Map.entry(KnightCountCommand.class, () -> new KnightCountCommand(counting, boards)),
            Map.entry(KnightListCommand.class, () -> new KnightListCommand(touring, boards)),
            Map.entry(KnightTraceCommand.class, () -> new KnightTraceCommand(tracing, touring, boards)),
            Map.entry(
                    KnightCheckCommand.class,
                    () -> new KnightCheckCommand(checking, () -> mock(ResultFiles.class), boards)),
            Map.entry(ScoresCommand.class, () -> new ScoresCommand(scores)),
            Map.entry(TuiCommand.class, () -> new TuiCommand(fullScreen, boards, StandardGames.TYPES)));
    private final CommandLine.IFactory factory = new CommandLine.IFactory() {
        @Override
        public <K> K create(Class<K> type) throws Exception {
            return commands.containsKey(type)
                    ? type.cast(commands.get(type).get())
                    : CommandLine.defaultFactory().create(type);
        }
    };

    private String input = "";
    private Streams.Kind inKind = Streams.Kind.PIPE;

    /** The exit code of one run, and what it wrote to stdout and stderr. */
    public record Result(int exit, String out, String err) {}

    /** Makes stdin a pipe that holds this text. */
    public TestCli piping(String text) {
        input = text;
        inKind = Streams.Kind.PIPE;
        return this;
    }

    /** Makes stdin a terminal at which this text is typed. */
    public TestCli typing(String text) {
        input = text;
        inKind = Streams.Kind.TERMINAL;
        return this;
    }

    /** Runs a command line, whose arguments are separated by spaces, into a pipe. */
    public Result run(String line) {
        return run(line, Streams.Kind.PIPE);
    }

    public Result run(String line, Streams.Kind outKind) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Result result = run(line, out, outKind);
        return new Result(result.exit(), out.toString(UTF_8), result.err());
    }

    /** Runs a command line into the test's own stdout, so the result's {@code out} is empty. */
    public Result run(String line, OutputStream out, Streams.Kind outKind) {
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Streams streams = new Streams(
                new ByteArrayInputStream(input.getBytes(UTF_8)),
                out,
                err,
                inKind,
                outKind,
                Streams.Kind.PIPE,
                UTF_8,
                Map.of("LANG", "C", "TERM", "xterm"));
        CommandTree tree = new CommandTree(CommandEntry.standard(StandardGames.TYPES), factory);
        int exit = new Cli(
                        streams,
                        tree,
                        new CommandRunner(streams, () -> mock(ResultFiles.class), () -> 0),
                        stream -> {},
                        new NOPLoggerFactory())
                .run(line.split(" "));
        return new Result(exit, "", err.toString(UTF_8));
    }

    Set<Class<?>> commandClasses() {
        return commands.keySet();
    }
}
