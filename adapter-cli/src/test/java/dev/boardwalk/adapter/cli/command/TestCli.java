package dev.boardwalk.adapter.cli.command;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.mockito.Mockito.mock;

import dev.boardwalk.adapter.cli.Cli;
import dev.boardwalk.adapter.cli.io.OutputFiles;
import dev.boardwalk.adapter.cli.io.Streams;
import dev.boardwalk.adapter.cli.play.KnightPrinter;
import dev.boardwalk.adapter.cli.play.QueensPrinter;
import dev.boardwalk.application.port.in.CheckAnswers;
import dev.boardwalk.application.port.in.CompareStrategies;
import dev.boardwalk.application.port.in.CountSolutions;
import dev.boardwalk.application.port.in.DescribeGame;
import dev.boardwalk.application.port.in.FindTour;
import dev.boardwalk.application.port.in.GeneratePuzzles;
import dev.boardwalk.application.port.in.HighScores;
import dev.boardwalk.application.port.in.ListTours;
import dev.boardwalk.application.port.in.OpenBoards;
import dev.boardwalk.application.port.in.PlayGame;
import dev.boardwalk.application.port.in.PuzzleTimes;
import dev.boardwalk.application.port.in.SolvePuzzles;
import dev.boardwalk.application.port.in.SolveQueens;
import dev.boardwalk.application.port.in.TraceSearch;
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
    public final FindTour touring = mock(FindTour.class);
    public final ListTours listing = mock(ListTours.class);
    public final CountSolutions counting = mock(CountSolutions.class);
    public final TraceSearch tracing = mock(TraceSearch.class);
    public final CompareStrategies comparing = mock(CompareStrategies.class);
    public final GeneratePuzzles generator = mock(GeneratePuzzles.class);
    public final SolvePuzzles puzzles = mock(SolvePuzzles.class);
    public final CheckAnswers checking = mock(CheckAnswers.class);
    public final OpenBoards boards = mock(OpenBoards.class);
    public final PlayGame playing = mock(PlayGame.class);
    public final DescribeGame describing = mock(DescribeGame.class);
    public final HighScores scores = mock(HighScores.class);
    public final PuzzleTimes times = mock(PuzzleTimes.class);
    public final FullScreen fullScreen = mock(FullScreen.class);

    private final GameLoop loop =
            new GameLoop(playing, describing, () -> scores, List.of(new QueensPrinter(), new KnightPrinter()));
    private final Map<Class<?>, Supplier<Subcommand>> commands = Map.ofEntries(
            Map.entry(QueensPlayCommand.class, () -> new QueensPlayCommand(loop, boards)),
            Map.entry(QueensListCommand.class, () -> new QueensListCommand(solving, boards)),
            Map.entry(QueensCountCommand.class, () -> new QueensCountCommand(counting, boards)),
            Map.entry(
                    QueensSolveCommand.class, () -> new QueensSolveCommand(solving, puzzles, () -> comparing, boards)),
            Map.entry(QueensCompareCommand.class, () -> new QueensCompareCommand(comparing)),
            Map.entry(KnightCompareCommand.class, () -> new KnightCompareCommand(comparing)),
            Map.entry(QueensTraceCommand.class, () -> new QueensTraceCommand(tracing, boards)),
            Map.entry(QueensPuzzleCommand.class, () -> new QueensPuzzleCommand(generator, puzzles)),
            Map.entry(RegionsPlayCommand.class, () -> new RegionsPlayCommand(loop, generator, boards)),
            Map.entry(RegionsPuzzleCommand.class, () -> new RegionsPuzzleCommand(generator, puzzles)),
            Map.entry(RegionsSolveCommand.class, () -> new RegionsSolveCommand(puzzles, boards)),
            Map.entry(RegionsCountCommand.class, () -> new RegionsCountCommand(puzzles, boards)),
            Map.entry(QueensCheckCommand.class, () -> new QueensCheckCommand(checking, boards)),
            Map.entry(KnightPlayCommand.class, () -> new KnightPlayCommand(loop, touring, boards)),
            Map.entry(KnightTourCommand.class, () -> new KnightTourCommand(touring, boards)),
            Map.entry(KnightCountCommand.class, () -> new KnightCountCommand(counting, boards)),
            Map.entry(KnightListCommand.class, () -> new KnightListCommand(listing, boards)),
            Map.entry(KnightTraceCommand.class, () -> new KnightTraceCommand(tracing, touring, boards)),
            Map.entry(KnightCheckCommand.class, () -> new KnightCheckCommand(checking, boards)),
            Map.entry(ScoresCommand.class, () -> new ScoresCommand(scores, times)),
            Map.entry(TuiCommand.class, () -> new TuiCommand(fullScreen, boards)));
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
        CommandTree tree = new CommandTree(CommandGroup.standard(), factory);
        int exit = new Cli(streams, tree, () -> mock(OutputFiles.class), stream -> {}, new NOPLoggerFactory())
                .run(line.split(" "));
        return new Result(exit, "", err.toString(UTF_8));
    }

    Set<Class<?>> commandClasses() {
        return commands.keySet();
    }
}
