package dev.boardwalk.adapter.cli.command;

import dev.boardwalk.adapter.cli.io.ExitCode;
import dev.boardwalk.adapter.cli.output.CountWriter;
import dev.boardwalk.adapter.cli.output.Format;
import dev.boardwalk.adapter.cli.value.Converters;
import dev.boardwalk.adapter.cli.value.OptionValues;
import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.port.in.CountSolutions;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.board.Dimensions;
import jakarta.inject.Inject;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The {@code knight count} command prints the number of knight's tours of a board. */
@Command(name = "count")
final class KnightCountCommand implements Subcommand {
    private final CountSolutions countSolutions;

    @Mixin
    final StartOptions options = new StartOptions();

    @Option(names = "--closed")
    boolean closed;

    @Option(names = "--threads", paramLabel = "T", converter = Converters.Threads.class)
    @Nullable
    Integer threads;

    @Inject
    KnightCountCommand(CountSolutions countSolutions) {
        this.countSolutions = countSolutions;
    }

    @Override
    public ExitCode run(Invocation invocation) {
        if (closed && options.start != null) {
            throw new BadInputException("cli.not-together", "--start", "--closed");
        }
        Dimensions board = options.board();
        CountWriter writer = new CountWriter(invocation.out(), invocation.format(Format.TEXT, Format.JSON, Format.CSV));
        List<CountWriter.Key> keys =
                List.of(new CountWriter.Key("rows", board.rows()), new CountWriter.Key("cols", board.cols()));
        boolean finished = countSolutions.countTours(
                new CountSolutions.ToursRequest(
                        board,
                        options.square(invocation),
                        closed,
                        OptionValues.optional(threads),
                        invocation.timeout()),
                new CountReporter(
                        invocation,
                        (countedBoard, count) -> writer.write(keys, closed ? "closed" : "all", count, false)));
        return finished ? ExitCode.DONE : invocation.giveUp(Message.of("cli.count.timeout"));
    }
}
