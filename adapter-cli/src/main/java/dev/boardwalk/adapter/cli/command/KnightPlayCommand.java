package dev.boardwalk.adapter.cli.command;

import dev.boardwalk.adapter.cli.io.ExitCode;
import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.model.play.KnightMatches;
import dev.boardwalk.application.port.in.FindTour;
import dev.boardwalk.domain.board.Dimensions;
import jakarta.inject.Inject;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** The {@code knight play} command lets the user look for a tour as a game, one typed move at a time. */
@Command(name = "play")
final class KnightPlayCommand implements Subcommand {
    private final GameLoop loop;
    private final FindTour findTour;

    @Mixin
    final StartOptions options = new StartOptions();

    @Inject
    KnightPlayCommand(GameLoop loop, FindTour findTour) {
        this.loop = loop;
        this.findTour = findTour;
    }

    @Override
    public ExitCode run(Invocation invocation) {
        Dimensions board = Limit.KNIGHT_GAME.checkSides(options.board());
        return options.withStart(
                invocation,
                findTour,
                start -> loop.play(
                        invocation,
                        KnightMatches.from(board, start),
                        options.start == null ? Optional.of(start) : Optional.empty()));
    }
}
