package dev.boardwalk.adapter.cli.command;

import dev.boardwalk.adapter.cli.io.ExitCode;
import dev.boardwalk.adapter.cli.output.Format;
import dev.boardwalk.adapter.cli.output.JsonLines;
import dev.boardwalk.adapter.cli.value.Converters;
import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.port.in.FindTour;
import dev.boardwalk.application.port.in.OpenBoards;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.explain.TourReasons;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.knight.NoTour;
import dev.boardwalk.domain.knight.Tour;
import dev.boardwalk.domain.knight.TourProblem;
import dev.boardwalk.domain.search.Outcome;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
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
        TourProblem drawn = boards.knightBoard(invocation.file(file));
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
            Invocation invocation, FindTour findTour, TourProblem problem, Function<Square, ExitCode> action) {
        Outcome<Square, FindTour.Refusal> outcome = problem.board().hasHoles()
                ? searchForStart(invocation, findTour, problem)
                : findTour.start(problem.dimensions(), problem.start());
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
                    SquareNotation.forKnight(problem.dimensions(), invocation.coords()));
        }
        return outcome.found().map(action).orElseGet(() -> invocation.giveUp(Message.of("gave-up.timeout")));
    }

    /** On a board with holes, only finding a tour shows that a square can start one. */
    private static Outcome<Square, FindTour.Refusal> searchForStart(
            Invocation invocation, FindTour findTour, TourProblem problem) {
        FindTour.Report report = findTour.find(
                new FindTour.Request(problem, Optional.empty(), OptionalLong.empty(), invocation.timeout()));
        if (report.outcome() instanceof Outcome.Impossible<Tour, NoTour> impossible) {
            return new Outcome.Impossible<>(
                    new FindTour.Refusal(TourReasons.of(impossible.reason(), problem), report.betterStart()));
        }
        return report.outcome() instanceof Outcome.Found<Tour, NoTour> found
                ? new Outcome.Found<>(found.value().start())
                : new Outcome.GaveUp<>();
    }
}
