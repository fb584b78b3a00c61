package dev.boardwalk.adapter.cli.command;

import dev.boardwalk.adapter.cli.io.ExitCode;
import dev.boardwalk.adapter.cli.output.Format;
import dev.boardwalk.adapter.cli.output.TourListWriter;
import dev.boardwalk.application.model.list.ListResult;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.port.in.FindTours;
import dev.boardwalk.application.port.in.OpenBoards;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.explain.TourReasons;
import dev.boardwalk.domain.knight.NoTour;
import dev.boardwalk.domain.knight.TourProblem;
import jakarta.inject.Inject;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The {@code knight list} command prints all the tours of a board, each as soon as it is found. */
@Command(name = "list")
final class KnightListCommand implements Subcommand {
    private final FindTours findTours;
    private final OpenBoards boards;

    @Mixin
    final StartOptions options = new StartOptions();

    @Option(names = "--closed")
    boolean closed;

    @Mixin
    final ListOptions list = new ListOptions();

    @Inject
    KnightListCommand(FindTours findTours, OpenBoards boards) {
        this.findTours = findTours;
        this.boards = boards;
    }

    @Override
    public ExitCode run(Invocation invocation) {
        Format format = invocation.format(Format.GRID, Format.PATH, Format.MOVES, Format.JSON, Format.CSV, Format.SVG);
        TourProblem problem = options.problem(invocation, boards).withClosed(closed);
        SquareNotation notation = SquareNotation.forKnight(problem.dimensions(), invocation.coords());
        TourListWriter writer = new TourListWriter(invocation.out(), format, problem, notation);
        ListResult<NoTour> listed = findTours.list(
                new FindTours.ListRequest(problem, list.range(), invocation.timeout()),
                ListOptions.printing(invocation, writer::write, Message.of("cli.list.slow-tours")));
        writer.finish();
        return list.end(
                invocation,
                listed,
                listed.obstacle()
                        .map(reason -> TourReasons.of(reason, problem).message())
                        .orElse(Message.of("cli.list.past-the-last-tour", listed.found())),
                notation);
    }
}
