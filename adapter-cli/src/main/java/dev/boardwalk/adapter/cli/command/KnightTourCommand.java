package dev.boardwalk.adapter.cli.command;

import dev.boardwalk.adapter.cli.io.ExitCode;
import dev.boardwalk.adapter.cli.output.Format;
import dev.boardwalk.adapter.cli.output.FoundTourWriter;
import dev.boardwalk.adapter.cli.value.Converters;
import dev.boardwalk.adapter.cli.value.OptionValues;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.port.in.FindTours;
import dev.boardwalk.application.port.in.OpenBoards;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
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
    private final FindTours findTours;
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
    KnightTourCommand(FindTours findTours, OpenBoards boards) {
        this.boards = boards;
        this.findTours = findTours;
    }

    @Override
    public ExitCode run(Invocation invocation) {
        TourProblem given = options.problem(invocation, boards);
        Dimensions board = given.dimensions();
        SquareNotation notation = SquareNotation.forKnight(board, invocation.coords());
        Format format = invocation.format(Format.GRID, Format.PATH, Format.MOVES, Format.JSON, Format.CSV, Format.SVG);
        Optional<Square> finish = invocation.optionalSquare("--end", end, notation);
        TourProblem problem = new TourProblem(given.board(), given.start(), finish, closed);
        FindTours.Report report = findTours.find(
                new FindTours.Request(problem, strategy.order(), OptionValues.optional(seed), invocation.timeout()));
        return invocation.end(new FoundTourWriter(invocation.out(), format, problem, notation).write(report), notation);
    }
}
