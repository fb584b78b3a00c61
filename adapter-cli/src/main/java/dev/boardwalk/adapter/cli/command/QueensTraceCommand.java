package dev.boardwalk.adapter.cli.command;

import dev.boardwalk.adapter.cli.io.ExitCode;
import dev.boardwalk.adapter.cli.output.Format;
import dev.boardwalk.adapter.cli.svg.SearchCharts;
import dev.boardwalk.adapter.cli.svg.TracedTree;
import dev.boardwalk.adapter.cli.svg.TreeDot;
import dev.boardwalk.adapter.cli.svg.TreeFigure;
import dev.boardwalk.adapter.cli.svg.TreeSvg;
import dev.boardwalk.adapter.cli.value.Converters;
import dev.boardwalk.adapter.cli.value.OptionValues;
import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.model.trace.Curve;
import dev.boardwalk.application.model.trace.StrategyChoice;
import dev.boardwalk.application.model.trace.StrategyInfo;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.port.in.OpenBoards;
import dev.boardwalk.application.port.in.SteppedSearch;
import dev.boardwalk.application.port.in.TraceSearch;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Messages;
import dev.boardwalk.domain.queens.QueensProblem;
import dev.boardwalk.domain.search.StepKind;
import jakarta.inject.Inject;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The {@code queens trace} command prints each step of a search for solutions of N-Queens, or draws them all. */
@Command(name = "trace")
final class QueensTraceCommand implements Subcommand {
    /** This is enough for the whole backtracking of eight queens. A larger tree would be a grey smear. */
    private static final long MOST_STEPS_IN_A_TREE = 20_000;

    private static final int CURVE_POINTS = 2000;

    private final TraceSearch traceSearch;
    private final OpenBoards boards;

    @Mixin
    final BoardOptions board = new BoardOptions();

    @Mixin
    final TraceOptions options = new TraceOptions();

    @Option(names = "--strategy", paramLabel = "NAME")
    @Nullable
    String strategy;

    @Option(names = "--seed", paramLabel = "S", converter = Converters.Seed.class)
    @Nullable
    Long seed;

    @Mixin
    final TuningOptions tuning = new TuningOptions();

    @Inject
    QueensTraceCommand(TraceSearch traceSearch, OpenBoards boards) {
        this.boards = boards;
        this.traceSearch = traceSearch;
    }

    @Override
    public ExitCode run(Invocation invocation) {
        QueensProblem problem = board.problem(invocation, boards, Limit.QUEENS_LIST, Limit.QUEENS_LIST);
        List<StrategyInfo> known = traceSearch.queensStrategies();
        StrategyInfo chosen = strategy == null ? known.get(0) : TuningOptions.strategy(strategy, known);
        Format format = invocation.format(Format.TEXT, Format.JSON, Format.SVG, Format.DOT);
        if (format == Format.DOT && !chosen.systematic()) {
            throw new BadInputException("cli.trace.no-tree", chosen.name());
        }
        SteppedSearch<?> search = traceSearch.queens(
                problem,
                new StrategyChoice(chosen.name(), tuning.tuningFor(List.of(chosen)), OptionValues.optional(seed)));
        SquareNotation notation = SquareNotation.forQueens(problem.size(), invocation.coords());
        if (format == Format.TEXT || format == Format.JSON) {
            return options.trace(invocation, format, traceSearch, search, notation);
        }
        Messages messages = invocation.messages();
        String title = messages.say("cli.figure.title", problem.size(), chosen.title());
        if (!chosen.systematic()) {
            Curve curve = new Curve(CURVE_POINTS);
            return TraceOptions.run(
                    invocation,
                    traceSearch,
                    search,
                    options.limit,
                    step -> step.standing()
                            .filter(any -> step.kind() != StepKind.FOUND && step.kind() != StepKind.GIVE_UP)
                            .ifPresent(after -> curve.add(step.number() - 1, after.pairs())),
                    () -> SearchCharts.curve(invocation.out(), title, ending(search), curve, messages));
        }
        TracedTree tree = new TracedTree(problem);
        return TraceOptions.run(
                invocation, traceSearch, search, Math.min(options.limit, MOST_STEPS_IN_A_TREE), tree::add, () -> {
                    TreeFigure figure = tree.figure(title, search.isFinished(), messages, notation);
                    if (format == Format.SVG) {
                        TreeSvg.write(invocation.out(), figure);
                    } else {
                        TreeDot.write(invocation.out(), figure);
                    }
                });
    }

    private static Message ending(SteppedSearch<?> search) {
        return Message.of(
                search.solutionsFound() > 0
                        ? "cli.figure.solved"
                        : search.isFinished() ? "cli.figure.gave-up" : "cli.figure.stopped",
                search.effort());
    }
}
