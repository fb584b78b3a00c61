package dev.boardwalk.adapter.cli.command;

import dev.boardwalk.adapter.cli.io.ExitCode;
import dev.boardwalk.adapter.cli.output.Format;
import dev.boardwalk.adapter.cli.output.SearchEnding;
import dev.boardwalk.adapter.cli.output.ShapeText;
import dev.boardwalk.adapter.cli.value.Converters;
import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.DrawnShape;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.port.in.FindTours;
import dev.boardwalk.application.port.in.OpenBoards;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.explain.TourReasons;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.knight.TourProblem;
import dev.boardwalk.domain.search.Outcome;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The options that give a knight's board, with its size and its holes, and the square that the knight starts on. */
final class StartOptions {
    private static final Dimensions CHESSBOARD = Dimensions.square(8);

    @Parameters(arity = "0..1", paramLabel = "SIZE", converter = Converters.BoardSize.class)
    @Nullable
    Dimensions size;

    @Option(names = "--start", paramLabel = "SQ")
    @Nullable
    String start;

    @Option(names = "--blocked", paramLabel = "SQ", descriptionKey = "knight.blocked")
    List<String> blocked = new ArrayList<>();

    @Option(names = "--board", paramLabel = "FILE", descriptionKey = "knight.board")
    @Nullable
    String file;

    /** Reads a board file, whose size must agree with the one that the user typed, if any. */
    static TourProblem readBoard(Invocation invocation, OpenBoards boards, String file, @Nullable Dimensions size) {
        DrawnShape shape = boards.knightBoard(invocation.file(file));
        TourProblem drawn = shape.problem();
        if (shape.neededAChoice()) {
            invocation
                    .notices()
                    .note(invocation.messages().say("cli.shape.read", drawn.dimensions(), drawn.squaresToVisit())
                            + ShapeText.of(drawn));
        }
        if (size != null && !size.equals(drawn.dimensions())) {
            throw new BadInputException("cli.shape-size-differs", size, drawn.dimensions());
        }
        return drawn;
    }

    /** Builds the problem that the options describe. {@code --start} replaces a start that the file marks. */
    TourProblem problem(Invocation invocation, OpenBoards boards) {
        TourProblem base = file == null
                ? TourProblem.anyTour(size == null ? CHESSBOARD : size)
                : readBoard(invocation, boards, file, size);
        SquareNotation notation = SquareNotation.forKnight(base.dimensions(), invocation.coords());
        return invocation
                .optionalSquare("--start", start, notation)
                .map(base::from)
                .orElse(base)
                .without(invocation.squares("--blocked", blocked, notation));
    }

    /**
     * Runs {@code action} with the problem's start, or with a random one if it has none. If no tour can start there, it
     * reports the reason instead.
     */
    static ExitCode withStart(
            Invocation invocation, FindTours findTours, TourProblem problem, Function<Square, ExitCode> action) {
        Outcome<Square, FindTours.Refusal> outcome = findTours.start(problem, invocation.timeout());
        if (outcome instanceof Outcome.Impossible<Square, FindTours.Refusal> impossible) {
            if (invocation.format(Format.TEXT, Format.JSON) == Format.JSON) {
                SearchEnding.impossible(impossible.reason().why()).writeJson(invocation.out());
            }
            return invocation.answerNo(
                    TourReasons.withSuggestion(
                            impossible.reason().why().message(),
                            impossible.reason().betterStart()),
                    SquareNotation.forKnight(problem.dimensions(), invocation.coords()));
        }
        return outcome.found().map(action).orElseGet(() -> invocation.giveUp(Message.of("gave-up.timeout")));
    }
}
