package dev.boardwalk.adapter.cli.command;

import dev.boardwalk.adapter.cli.io.ExitCode;
import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.model.play.KnightMatches;
import dev.boardwalk.application.port.in.FindTours;
import dev.boardwalk.application.port.in.OpenBoards;
import dev.boardwalk.domain.knight.TourProblem;
import jakarta.inject.Inject;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** The {@code knight play} command lets the user look for a tour as a game, one typed move at a time. */
@Command(name = "play")
final class KnightPlayCommand implements Subcommand {
    private final GameLoop loop;
    private final FindTours findTours;
    private final OpenBoards boards;

    @Mixin
    final StartOptions options = new StartOptions();

    @Inject
    KnightPlayCommand(GameLoop loop, FindTours findTours, OpenBoards boards) {
        this.boards = boards;
        this.loop = loop;
        this.findTours = findTours;
    }

    @Override
    public ExitCode run(Invocation invocation) {
        if ("-".equals(options.file)) {
            throw new BadInputException("cli.shape-from-stdin");
        }
        TourProblem problem = options.problem(invocation, boards);
        Limit.KNIGHT_GAME.checkSides(problem.dimensions());
        return StartOptions.withStart(
                invocation,
                findTours,
                problem,
                start -> loop.play(
                        invocation,
                        KnightMatches.from(problem.board(), start),
                        problem.start().isEmpty() ? Optional.of(start) : Optional.empty()));
    }
}
