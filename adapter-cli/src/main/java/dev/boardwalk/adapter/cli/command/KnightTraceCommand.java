package dev.boardwalk.adapter.cli.command;

import dev.boardwalk.adapter.cli.io.ExitCode;
import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.port.in.FindTour;
import dev.boardwalk.application.port.in.TraceSearch;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.knight.MoveOrder;
import jakarta.inject.Inject;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Each step of the stack search, as far as the first tour. */
@Command(name = "trace")
final class KnightTraceCommand implements Subcommand {
    private final TraceSearch watching;
    private final FindTour touring;

    @Mixin
    final StartOptions start = new StartOptions();

    @Option(names = "--strategy", paramLabel = "NAME")
    MoveOrder order = MoveOrder.STATIC;

    @Mixin
    final TraceOptions options = new TraceOptions();

    @Inject
    KnightTraceCommand(TraceSearch watching, FindTour touring) {
        this.watching = watching;
        this.touring = touring;
    }

    @Override
    public ExitCode run(Invocation call) {
        Dimensions board = start.board();
        Limit.TOUR_SEARCH.check(board.area());

        return start.withStart(
                call,
                touring,
                square -> options.trace(
                        call,
                        watching,
                        watching.knight(board, square, order),
                        SquareNotation.forKnight(board, call.coords())));
    }
}
