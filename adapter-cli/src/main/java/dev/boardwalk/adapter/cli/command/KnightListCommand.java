package dev.boardwalk.adapter.cli.command;

import dev.boardwalk.adapter.cli.io.ExitCode;
import dev.boardwalk.adapter.cli.output.Format;
import dev.boardwalk.adapter.cli.output.TourListWriter;
import dev.boardwalk.adapter.cli.value.Converters;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.port.in.ListTours;
import dev.boardwalk.application.port.in.OpenBoards;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.explain.TourReasons;
import dev.boardwalk.domain.knight.TourProblem;
import jakarta.inject.Inject;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The {@code knight list} command prints all the tours of a board, each as soon as it is found. */
@Command(name = "list")
final class KnightListCommand implements Subcommand {
    private final ListTours listTours;
    private final OpenBoards boards;

    @Mixin
    final StartOptions options = new StartOptions();

    @Option(names = "--closed")
    boolean closed;

    @Option(names = "--offset", paramLabel = "K", converter = Converters.FromZero.class)
    long offset;

    @Option(names = "--limit", paramLabel = "K", converter = Converters.FromOne.class)
    long limit = Long.MAX_VALUE;

    @Inject
    KnightListCommand(ListTours listTours, OpenBoards boards) {
        this.listTours = listTours;
        this.boards = boards;
    }

    @Override
    public ExitCode run(Invocation invocation) {
        Format format = invocation.format(Format.GRID, Format.PATH, Format.MOVES, Format.JSON, Format.CSV, Format.SVG);
        TourProblem problem = options.problem(invocation, boards).withClosed(closed);
        SquareNotation notation = SquareNotation.forKnight(problem.dimensions(), invocation.coords());
        TourListWriter writer = new TourListWriter(invocation.out(), format, problem, notation);
        ListTours.Result listed =
                listTours.list(new ListTours.Request(problem, offset, limit, invocation.timeout()), writer);
        writer.finish();
        if (listed.gaveUp()) {
            return invocation.giveUp(Message.of("cli.list.timeout"));
        }
        if (listed.found() > offset) {
            return ExitCode.DONE;
        }
        return invocation.answerNo(
                listed.obstacle()
                        .map(reason -> TourReasons.of(reason, problem).message())
                        .orElse(Message.of("cli.list.past-the-last-tour", listed.found())),
                notation);
    }
}
