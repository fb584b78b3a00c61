package dev.boardwalk.adapter.cli.command;

import dev.boardwalk.adapter.cli.io.ExitCode;
import dev.boardwalk.adapter.cli.output.Format;
import dev.boardwalk.adapter.cli.svg.SearchCurve;
import dev.boardwalk.adapter.cli.svg.TracedTree;
import dev.boardwalk.adapter.cli.value.Converters;
import dev.boardwalk.adapter.cli.value.OptionValues;
import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.model.trace.SteppedSearch;
import dev.boardwalk.application.model.trace.Strategies;
import dev.boardwalk.application.model.trace.StrategyChoice;
import dev.boardwalk.application.model.trace.StrategyInfo;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.port.in.OpenBoards;
import dev.boardwalk.application.port.in.TraceSearch;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Messages;
import dev.boardwalk.domain.queens.QueensProblem;
import jakarta.inject.Inject;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

/**
 * The {@code queens trace} command prints each step of a search for solutions of N-Queens, or draws them all. A
 * systematic search, such as backtracking, is drawn as a tree of the boards that it tried. A local search, which moves
 * queens on a full board, is drawn as a curve of how many pairs of queens attack each other.
 */
@Command(name = "trace")
final class QueensTraceCommand implements Subcommand {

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

    private final StrategyOptions tuning;

    @Inject
    QueensTraceCommand(TraceSearch traceSearch, OpenBoards boards, Strategies strategies) {
        tuning = new StrategyOptions(strategies);
        this.boards = boards;
        this.traceSearch = traceSearch;
    }

    @Override
    public void addOptions(CommandSpec command) {
        tuning.addTo(command);
    }

    @Override
    public ExitCode run(Invocation invocation) {
        QueensProblem problem = board.problem(invocation, boards, Limit.QUEENS_LIST, Limit.QUEENS_LIST);
        StrategyInfo chosen = tuning.named(strategy);
        Format format = invocation.format(Format.TEXT, Format.JSON, Format.CSV, Format.SVG, Format.DOT);
        if (format == Format.DOT && !chosen.systematic()) {
            throw new BadInputException("cli.trace.no-tree", chosen.name());
        }
        SteppedSearch<?> search = traceSearch.queens(
                problem,
                new StrategyChoice(chosen.name(), tuning.tuningFor(List.of(chosen)), OptionValues.optional(seed)));
        SquareNotation notation = SquareNotation.forQueens(problem.size(), invocation.coords());
        if (format != Format.SVG && format != Format.DOT) {
            return options.trace(invocation, format, traceSearch, search, notation);
        }
        Messages messages = invocation.messages();
        String title = messages.say("cli.figure.title", problem.size(), chosen.title());
        if (!chosen.systematic()) {
            SearchCurve curve = new SearchCurve();
            return TraceOptions.run(
                    invocation,
                    traceSearch,
                    search,
                    options.limit,
                    curve::add,
                    () -> curve.write(invocation.out(), title, ending(search), messages));
        }
        return options.drawTree(invocation, format, traceSearch, search, TracedTree.ofQueens(problem), title, notation);
    }

    private static Message ending(SteppedSearch<?> search) {
        return Message.of(
                search.solutionsFound() > 0
                        ? "cli.figure.solved"
                        : search.isFinished() ? "cli.figure.gave-up" : "cli.figure.stopped",
                search.effort());
    }
}
