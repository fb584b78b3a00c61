package dev.boardwalk.adapter.cli.command;

import dev.boardwalk.adapter.cli.io.ExitCode;
import dev.boardwalk.adapter.cli.value.OptionValues;
import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.port.in.OpenBoards;
import dev.boardwalk.application.port.in.TraceSearch;
import dev.boardwalk.domain.queens.QueensProblem;
import jakarta.inject.Inject;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The {@code queens trace} command prints each step of a search for solutions of N-Queens. */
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

    @Inject
    QueensTraceCommand(TraceSearch traceSearch, OpenBoards boards) {
        this.boards = boards;
        this.traceSearch = traceSearch;
    }

    @Override
    public ExitCode run(Invocation invocation) {
        QueensProblem problem = board.problem(invocation, boards, Limit.QUEENS_LIST, Limit.QUEENS_LIST);
        List<String> strategies = traceSearch.queensStrategies();
        String chosen = strategy == null ? strategies.get(0) : OptionValues.oneOf("--strategy", strategy, strategies);
        return options.trace(
                invocation,
                traceSearch,
                traceSearch.queens(problem, chosen),
                SquareNotation.forQueens(problem.size(), invocation.coords()));
    }
}
