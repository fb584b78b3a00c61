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

/** The {@code knight compare} command counts the pushes of the stack search from every square, in each order. */
@Command(name = "compare")
final class KnightCompareCommand implements Subcommand {
    private final CompareStrategies compareStrategies;

    @Parameters(arity = "0..1", paramLabel = "SIZE", converter = Converters.BoardSize.class)
    Dimensions size = Dimensions.square(8);

    @Option(names = "--strategy", paramLabel = "NAME", converter = Converters.MoveOrderName.class)
    List<MoveOrder> orders = new ArrayList<>();

    /** The static order finds a tour from every square of the chessboard within this limit. */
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
