package dev.boardwalk.adapter.cli.command;

import dev.boardwalk.adapter.cli.io.ExitCode;
import dev.boardwalk.adapter.cli.output.Format;
import dev.boardwalk.adapter.cli.value.Converters;
import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.port.in.FindTour;
import dev.boardwalk.application.port.in.OpenBoards;
import dev.boardwalk.application.port.in.TraceSearch;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.knight.MoveOrder;
import dev.boardwalk.domain.knight.TourProblem;
import jakarta.inject.Inject;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The {@code knight trace} command prints each step of a backtracking search, as far as the first tour. */
@Command(name = "trace")
final class KnightTraceCommand implements Subcommand {
    private final TraceSearch traceSearch;
    private final FindTour findTour;
    private final OpenBoards boards;

    @Mixin
    final StartOptions start = new StartOptions();

    @Option(names = "--strategy", paramLabel = "NAME", converter = Converters.MoveOrderName.class)
    MoveOrder order = MoveOrder.STATIC;

    @Mixin
    final TraceOptions options = new TraceOptions();

    @Inject
    KnightTraceCommand(TraceSearch traceSearch, FindTour findTour, OpenBoards boards) {
        this.boards = boards;
        this.traceSearch = traceSearch;
        this.findTour = findTour;
    }

    @Override
    public ExitCode run(Invocation invocation) {
        TourProblem problem = start.problem(invocation, boards);
        Dimensions board = problem.dimensions();
        Limit.TOUR_SEARCH.check(board.area());

        return StartOptions.withStart(
                invocation,
                findTour,
                problem,
                square -> options.trace(
                        invocation,
                        invocation.format(Format.TEXT, Format.JSON),
                        traceSearch,
                        traceSearch.knight(problem.board(), square, order),
                        SquareNotation.forKnight(board, invocation.coords())));
    }
}
