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

/** The tour as a game. */
@Command(name = "play")
final class KnightPlayCommand implements Subcommand {
    private final GameLoop loop;
    private final FindTour touring;

    @Mixin
    final StartOptions options = new StartOptions();

    @Inject
    KnightPlayCommand(GameLoop loop, FindTour touring) {
        this.loop = loop;
        this.touring = touring;
    }

    @Override
    public ExitCode run(Invocation call) {
        Dimensions board = Limit.KNIGHT_GAME.checkSides(options.board());
        return options.withStart(
                call,
                touring,
                start -> loop.play(
                        call,
                        KnightMatches.from(board, start),
                        options.start == null ? Optional.of(start) : Optional.empty()));
    }
}
