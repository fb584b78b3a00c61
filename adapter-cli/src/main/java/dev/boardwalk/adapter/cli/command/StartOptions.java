package dev.boardwalk.adapter.cli.command;

import dev.boardwalk.adapter.cli.io.ExitCode;
import dev.boardwalk.adapter.cli.output.Format;
import dev.boardwalk.adapter.cli.output.JsonLines;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.port.in.FindTour;
import dev.boardwalk.application.text.explain.TourReasons;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.search.Outcome;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A knight's board, and its start. */
final class StartOptions {
    @Parameters(arity = "0..1", paramLabel = "SIZE")
    Dimensions size = Dimensions.square(8);

    @Option(names = "--start", paramLabel = "SQ")
    @Nullable
    String start;

    Dimensions board() {
        return size;
    }

    Optional<Square> square(Invocation call) {
        return call.optionalSquare("--start", start, SquareNotation.forKnight(board(), call.coords()));
    }

    /** Goes on with the start, or a random one; unless it has no tour, which is then the answer. */
    ExitCode withStart(Invocation call, FindTour touring, Function<Square, ExitCode> then) {
        Outcome<Square, FindTour.Refusal> outcome = touring.start(board(), square(call));
        if (outcome instanceof Outcome.Impossible<Square, FindTour.Refusal> no) {
            if (call.format(Format.TEXT, Format.JSON) == Format.JSON) {
                new JsonLines(call.out())
                        .begin()
                        .put("result", "impossible")
                        .putReason(no.reason().why())
                        .end();
            }
            return call.answerNo(
                    TourReasons.withSuggestion(
                            no.reason().why().message(), no.reason().betterStart()),
                    SquareNotation.forKnight(board(), call.coords()));
        }
        return then.apply(outcome.found().orElseThrow());
    }
}
