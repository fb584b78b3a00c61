package dev.boardwalk.adapter.cli.command;

import dev.boardwalk.adapter.cli.io.ExitCode;
import dev.boardwalk.adapter.cli.output.Format;
import dev.boardwalk.adapter.cli.output.JsonLines;
import dev.boardwalk.adapter.cli.output.TourWriter;
import dev.boardwalk.application.explain.TourReasons;
import dev.boardwalk.application.notation.Sizes;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.port.in.Touring;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.knight.MoveOrder;
import dev.boardwalk.domain.knight.NoTour;
import dev.boardwalk.domain.knight.Tour;
import dev.boardwalk.domain.search.Outcome;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A knight's tour, or why there is none. */
@Command(name = "tour")
final class KnightTourCommand implements Subcommand {
    private final Touring touring;

    @Parameters(arity = "0..1", paramLabel = "SIZE")
    String size = "8";

    @Option(names = "--start", paramLabel = "SQ")
    @Nullable
    String start;

    @Option(names = "--strategy", paramLabel = "NAME")
    String strategy = "static";

    @Option(names = "--seed", paramLabel = "S")
    @Nullable
    String seed;

    @Inject
    KnightTourCommand(Touring touring) {
        this.touring = touring;
    }

    @Override
    public ExitCode run(Invocation call) {
        Dimensions board = Values.named("SIZE", () -> Sizes.parse(size));
        SquareNotation notation = SquareNotation.forKnight(board, call.coords());
        Format format = call.format(Format.GRID, Format.PATH, Format.JSON);
        Touring.Report report = touring.find(new Touring.Request(
                board,
                Optional.ofNullable(start).map(text -> call.square("--start", text, notation)),
                Values.choice("--strategy", strategy, List.of(MoveOrder.values())),
                Values.seed(seed),
                call.timeout()));
        Optional<Tour> tour = report.outcome().found();
        Message reason = report.outcome() instanceof Outcome.Impossible<Tour, NoTour> impossible
                ? TourReasons.of(impossible.reason(), board)
                : Message.of("gave-up.timeout");
        boolean gaveUp = report.outcome() instanceof Outcome.GaveUp;
        if (format == Format.JSON) {
            JsonLines json =
                    new JsonLines(call.out()).begin().put("rows", board.rows()).put("cols", board.cols());
            if (tour.isPresent()) {
                json.put("result", "found")
                        .put("closed", tour.get().isClosed())
                        .put("pushes", report.pushes())
                        .put("path", tour.get());
            } else {
                json.put("result", gaveUp ? "gave-up" : "impossible")
                        .put("pushes", report.pushes())
                        .putReason(reason);
            }
            json.end();
        } else if (tour.isPresent()) {
            new TourWriter(call.out(), notation).write(format, tour.get());
        }
        if (tour.isPresent()) {
            return ExitCode.DONE;
        }
        return gaveUp ? call.giveUp(reason) : call.answerNo(call.messages().naming(notation), reason);
    }
}
