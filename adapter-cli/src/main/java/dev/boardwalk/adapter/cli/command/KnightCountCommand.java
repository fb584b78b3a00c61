package dev.boardwalk.adapter.cli.command;

import dev.boardwalk.adapter.cli.io.ExitCode;
import dev.boardwalk.adapter.cli.output.CountWriter;
import dev.boardwalk.adapter.cli.output.Format;
import dev.boardwalk.adapter.cli.value.Converters;
import dev.boardwalk.adapter.cli.value.OptionValues;
import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.port.in.CountSolutions;
import dev.boardwalk.application.port.in.OpenBoards;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.knight.TourProblem;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/**
 * The {@code knight count} command prints the number of knight's tours of a board. With {@code --closed}, it counts
 * only the tours that end a knight's move from where they began.
 */
@Command(name = "count")
final class KnightCountCommand implements Subcommand {
    private final CountSolutions countSolutions;
    private final OpenBoards boards;

    @Mixin
    final StartOptions options = new StartOptions();

    @Option(names = "--closed")
    boolean closed;

    @Option(names = "--threads", paramLabel = "T", converter = Converters.Threads.class)
    @Nullable
    Integer threads;

    @Option(names = "--scratch", paramLabel = "DIR")
    @Nullable
    String scratch;

    @Inject
    KnightCountCommand(CountSolutions countSolutions, OpenBoards boards) {
        this.boards = boards;
        this.countSolutions = countSolutions;
    }

    @Override
    public ExitCode run(Invocation invocation) {
        if (closed && options.start != null) {
            throw new BadInputException("cli.not-together", "--start", "--closed");
        }
        TourProblem problem = options.problem(invocation, boards);
        Dimensions board = problem.dimensions();
        CountWriter writer = new CountWriter(invocation.out(), invocation.format(Format.TEXT, Format.JSON, Format.CSV));
        List<CountWriter.Key> keys =
                List.of(new CountWriter.Key("rows", board.rows()), new CountWriter.Key("cols", board.cols()));
        boolean finished = countSolutions.countTours(
                new CountSolutions.ToursRequest(
                        problem.board(),
                        // A loop has no start, so one that the board's file marks makes no difference.
                        closed ? Optional.empty() : problem.start(),
                        closed,
                        OptionValues.optional(threads),
                        Optional.ofNullable(scratch),
                        invocation.timeout()),
                new CountReporter(
                        invocation,
                        (countedBoard, count) -> writer.write(keys, closed ? "closed" : "all", count, false)));
        return finished
                ? ExitCode.DONE
                : invocation.giveUp(Message.of(scratch == null ? "cli.count.timeout" : "cli.count.paused-in-scratch"));
    }
}
