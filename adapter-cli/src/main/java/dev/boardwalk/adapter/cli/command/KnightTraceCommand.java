package dev.boardwalk.adapter.cli.command;

import dev.boardwalk.adapter.cli.io.ExitCode;
import dev.boardwalk.adapter.cli.output.Format;
import dev.boardwalk.adapter.cli.svg.TracedTree;
import dev.boardwalk.adapter.cli.value.Converters;
import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.model.trace.SteppedSearch;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.port.in.FindTours;
import dev.boardwalk.application.port.in.OpenBoards;
import dev.boardwalk.application.port.in.TraceSearch;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.knight.MoveOrder;
import dev.boardwalk.domain.knight.TourProblem;
import jakarta.inject.Inject;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The {@code knight trace} command prints each step of a backtracking search, as far as the first tour, or draws them as a tree. */
@Command(name = "trace")
final class KnightTraceCommand implements Subcommand {
    /** The tree is as deep as the board has squares, and a deeper one could not be read. */
    private static final Limit DRAWN = new Limit("cli.trace.tree-limit", 1, 400);

    private final TraceSearch traceSearch;
    private final FindTours findTours;
    private final OpenBoards boards;

    @Mixin
    final StartOptions start = new StartOptions();

    @Option(names = "--strategy", paramLabel = "NAME", converter = Converters.MoveOrderName.class)
    MoveOrder order = MoveOrder.STATIC;

    @Mixin
    final TraceOptions options = new TraceOptions();

    @Inject
    KnightTraceCommand(TraceSearch traceSearch, FindTours findTours, OpenBoards boards) {
        this.boards = boards;
        this.traceSearch = traceSearch;
        this.findTours = findTours;
    }

    @Override
    public ExitCode run(Invocation invocation) {
        TourProblem problem = start.problem(invocation, boards);
        Dimensions board = problem.dimensions();
        Format format = invocation.format(Format.TEXT, Format.JSON, Format.CSV, Format.SVG, Format.DOT);
        boolean isATree = format == Format.SVG || format == Format.DOT;
        (isATree ? DRAWN : Limit.TOUR_SEARCH).check(board.area());
        SquareNotation notation = SquareNotation.forKnight(board, invocation.coords());
        return StartOptions.withStart(invocation, findTours, problem, square -> {
            SteppedSearch<?> search = traceSearch.knight(problem.board(), square, order);
            String title = invocation
                    .messages()
                    .say(
                            "cli.figure.knight-tree",
                            board,
                            notation.name(square),
                            Message.of("order-name." + order.name().toLowerCase(Locale.ROOT)));
            return isATree
                    ? options.drawTree(invocation, format, traceSearch, search, TracedTree.ofKnight(), title, notation)
                    : options.trace(invocation, format, traceSearch, search, notation);
        });
    }
}
