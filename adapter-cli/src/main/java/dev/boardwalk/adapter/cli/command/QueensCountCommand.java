package dev.boardwalk.adapter.cli.command;

import dev.boardwalk.adapter.cli.io.ExitCode;
import dev.boardwalk.adapter.cli.output.CountWriter;
import dev.boardwalk.adapter.cli.output.Format;
import dev.boardwalk.adapter.cli.value.Converters;
import dev.boardwalk.adapter.cli.value.OptionValues;
import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.model.count.CountResources;
import dev.boardwalk.application.port.in.CountSolutions;
import dev.boardwalk.application.port.in.OpenBoards;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.UserInput;
import dev.boardwalk.domain.queens.QueensProblem;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/**
 * The {@code queens count} command prints the number of solutions, for one board or for sizes such as 4..12. With
 * {@code --distinct}, solutions that are turns or mirror images of each other count as one.
 */
@Command(name = "count")
final class QueensCountCommand implements Subcommand {
    private final CountSolutions countSolutions;
    private final OpenBoards boards;

    @Mixin
    final BoardOptions board = new BoardOptions();

    @Option(names = "--distinct")
    boolean distinct;

    @Option(names = "--threads", paramLabel = "T", converter = Converters.Threads.class)
    @Nullable
    Integer threads;

    /** Keeps the count from using the processor's vector instructions. */
    @Option(names = "--scalar")
    boolean scalar;

    /** The file in which progress is saved, so that a count that was stopped can go on. */
    @Option(names = "--checkpoint", paramLabel = "FILE")
    @Nullable
    String checkpoint;

    @Inject
    QueensCountCommand(CountSolutions countSolutions, OpenBoards boards) {
        this.boards = boards;
        this.countSolutions = countSolutions;
    }

    @Override
    public ExitCode run(Invocation invocation) {
        board.requireEmptyFor("--distinct", distinct);
        String size = board.size == null ? "" : UserInput.normalize(board.size);
        boolean isRange = size.contains("..");
        CountWriter writer = new CountWriter(invocation.out(), invocation.format(Format.TEXT, Format.JSON, Format.CSV));
        CountSolutions.QueensRequest request = new CountSolutions.QueensRequest(
                isRange
                        ? range(size)
                        : List.of(board.problem(invocation, boards, Limit.QUEENS_COUNT, Limit.CONSTRAINED_COUNT)),
                distinct,
                new CountResources(OptionValues.optional(threads), scalar),
                Optional.ofNullable(checkpoint),
                invocation.timeout());
        boolean finished = countSolutions.countQueens(
                request,
                new CountReporter(
                        invocation,
                        (countedBoard, count) -> writer.write(
                                List.of(new CountWriter.Key("n", countedBoard.rows())),
                                distinct ? "distinct" : "all",
                                count,
                                isRange)));
        return finished
                ? ExitCode.DONE
                : invocation.giveUp(Message.of(checkpoint == null ? "cli.count.timeout" : "cli.count.paused"));
    }

    private List<QueensProblem> range(String text) {
        board.requireEmptyFor("A..B", /* used= */ true);
        if (checkpoint != null) {
            throw new BadInputException("cli.not-together", "--checkpoint", "A..B");
        }
        int dots = text.indexOf("..");
        int first = OptionValues.size(text.substring(0, dots), Limit.QUEENS_COUNT);
        int last = OptionValues.size(text.substring(dots + 2), Limit.QUEENS_COUNT);
        if (first > last) {
            throw new BadInputException("cli.range-backwards", first, last);
        }
        return IntStream.rangeClosed(first, last).mapToObj(QueensProblem::empty).toList();
    }
}
