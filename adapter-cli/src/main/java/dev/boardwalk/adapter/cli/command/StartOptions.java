package dev.boardwalk.adapter.cli.command;

import dev.boardwalk.adapter.cli.io.ExitCode;
import dev.boardwalk.adapter.cli.output.Format;
import dev.boardwalk.adapter.cli.output.JsonLines;
import dev.boardwalk.adapter.cli.value.Converters;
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

/** The options that give the size of a knight's board and the square that the knight starts on. */
final class StartOptions {
    @Parameters(arity = "0..1", paramLabel = "SIZE", converter = Converters.BoardSize.class)
    Dimensions size = Dimensions.square(8);

    @Option(names = "--start", paramLabel = "SQ")
    @Nullable
    String start;

    Dimensions board() {
        return size;
    }

    Optional<Square> square(Invocation invocation) {
        return invocation.optionalSquare("--start", start, SquareNotation.forKnight(board(), invocation.coords()));
    }

    /**
     * Runs {@code action} with the chosen start, or with a random one if none was chosen. If no tour can start there,
     * it reports the reason instead.
     */
    ExitCode withStart(Invocation invocation, FindTour findTour, Function<Square, ExitCode> action) {
        Outcome<Square, FindTour.Refusal> outcome = findTour.start(board(), square(invocation));
        if (outcome instanceof Outcome.Impossible<Square, FindTour.Refusal> impossible) {
            if (invocation.format(Format.TEXT, Format.JSON) == Format.JSON) {
                new JsonLines(invocation.out())
                        .begin()
                        .put("result", "impossible")
                        .putReason(impossible.reason().why())
                        .end();
            }
            return invocation.answerNo(
                    TourReasons.withSuggestion(
                            impossible.reason().why().message(),
                            impossible.reason().betterStart()),
                    SquareNotation.forKnight(board(), invocation.coords()));
        }
        return action.apply(outcome.found().orElseThrow());
    }
}
