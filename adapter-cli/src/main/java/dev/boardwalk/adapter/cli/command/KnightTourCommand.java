package dev.boardwalk.adapter.cli.command;

import dev.boardwalk.adapter.cli.io.ExitCode;
import dev.boardwalk.adapter.cli.output.Format;
import dev.boardwalk.adapter.cli.output.JsonLines;
import dev.boardwalk.adapter.cli.output.TourWriter;
import dev.boardwalk.adapter.cli.svg.TourSvg;
import dev.boardwalk.adapter.cli.value.Converters;
import dev.boardwalk.adapter.cli.value.OptionValues;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.port.in.FindTour;
import dev.boardwalk.application.port.in.OpenBoards;
import dev.boardwalk.application.text.explain.TourReasons;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.knight.Tour;
import dev.boardwalk.domain.knight.TourProblem;
import jakarta.inject.Inject;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The {@code knight tour} command prints a knight's tour, or explains why there is none. */
@Command(name = "tour")
final class KnightTourCommand implements Subcommand {
    private final FindTour findTour;
    private final OpenBoards boards;

    @Mixin
    final StartOptions options = new StartOptions();

    @Option(names = "--end", paramLabel = "SQ")
    @Nullable
    String end;

    @Option(names = "--closed")
    boolean closed;

    @Option(names = "--strategy", paramLabel = "NAME", converter = Converters.TourStrategyName.class)
    Converters.TourStrategy strategy = Converters.TourStrategy.AUTO;

    @Option(names = "--seed", paramLabel = "S", converter = Converters.Seed.class)
    @Nullable
    Long seed;

    @Inject
    KnightTourCommand(FindTour findTour, OpenBoards boards) {
        this.boards = boards;
        this.findTour = findTour;
    }

    @Override
    public ExitCode run(Invocation invocation) {
        TourProblem given = options.problem(invocation, boards);
        Dimensions board = given.dimensions();
        SquareNotation notation = SquareNotation.forKnight(board, invocation.coords());
        Format format = invocation.format(Format.GRID, Format.PATH, Format.MOVES, Format.JSON, Format.CSV, Format.SVG);
        Optional<Square> finish = invocation.optionalSquare("--end", end, notation);
        TourProblem problem = new TourProblem(given.board(), given.start(), finish, closed);
        FindTour.Report report = findTour.find(
                new FindTour.Request(problem, strategy.order(), OptionValues.optional(seed), invocation.timeout()));
        Optional<Tour> tour = report.outcome().found();
        SearchEnding ending = SearchEnding.of(report.outcome(), reason -> TourReasons.of(reason, problem));
        if (format == Format.JSON) {
            JsonLines json = ending.putInto(new JsonLines(invocation.out())
                    .begin()
                    .put("rows", board.rows())
                    .put("cols", board.cols()));
            report.betterStart().ifPresent(square -> json.put("suggestion", square));
            tour.ifPresent(found -> json.put("closed", found.isClosed()));
            report.pushes().ifPresent(pushes -> json.put("pushes", pushes));
            tour.ifPresent(found -> json.put("path", found));
            json.end();
        } else if (tour.isPresent() && format == Format.SVG) {
            TourSvg.draw(invocation.out(), tour.get(), problem.board().holes(), closed, notation);
        } else if (tour.isPresent()) {
            new TourWriter(invocation.out(), notation).write(format, tour.get());
        }
        return ending.reworded(reason -> TourReasons.withSuggestion(reason, report.betterStart()))
                .report(invocation, notation);
    }
}
