package dev.boardwalk.adapter.cli.command;

import dev.boardwalk.adapter.cli.io.ExitCode;
import dev.boardwalk.adapter.cli.output.Format;
import dev.boardwalk.adapter.cli.output.StartEffortWriter;
import dev.boardwalk.adapter.cli.value.Converters;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.port.in.CompareStrategies;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.knight.MoveOrder;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/**
 * The {@code knight compare} command measures how much work it takes to find a tour from each square of a board. The
 * search backtracks and keeps its path on a stack, so the work is counted in pushes: one for each square that the
 * knight steps on. It is run once for each {@link MoveOrder}, which is a rule for which move to try first.
 */
@Command(name = "compare")
final class KnightCompareCommand implements Subcommand {
    private final CompareStrategies compareStrategies;

    @Parameters(arity = "0..1", paramLabel = "SIZE", converter = Converters.BoardSize.class)
    Dimensions size = Dimensions.square(8);

    @Option(names = "--strategy", paramLabel = "NAME", converter = Converters.MoveOrderName.class)
    List<MoveOrder> orders = new ArrayList<>();

    /**
     * A search gives up after this many pushes. By default, that is enough for the static order to find a tour from
     * every square of the chessboard.
     */
    @Option(names = "--limit", paramLabel = "PUSHES", converter = Converters.FromOne.class)
    long limit = 2_000_000;

    @Inject
    KnightCompareCommand(CompareStrategies compareStrategies) {
        this.compareStrategies = compareStrategies;
    }

    @Override
    public ExitCode run(Invocation invocation) {
        StartEffortWriter writer = new StartEffortWriter(
                invocation.out(),
                invocation.format(Format.TEXT, Format.CSV, Format.JSON, Format.SVG),
                invocation.messages(),
                SquareNotation.forKnight(size, invocation.coords()),
                limit);
        List<MoveOrder> chosen = orders.isEmpty()
                ? List.of(MoveOrder.values())
                : orders.stream().distinct().toList();
        boolean inTime = compareStrategies.compareKnight(
                new CompareStrategies.KnightRequest(size, chosen, limit, invocation.timeout()),
                effort -> {
                    invocation.notices().redraw("");
                    writer.write(effort);
                },
                invocation::showProgress);
        if (!inTime) {
            return invocation.giveUp(Message.of("cli.list.timeout"));
        }
        writer.finish();
        return ExitCode.DONE;
    }
}
