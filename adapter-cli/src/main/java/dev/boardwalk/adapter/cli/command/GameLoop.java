package dev.boardwalk.adapter.cli.command;

import dev.boardwalk.adapter.cli.io.ExitCode;
import dev.boardwalk.adapter.cli.io.PlayerLines;
import dev.boardwalk.adapter.cli.io.Streams;
import dev.boardwalk.adapter.cli.output.Format;
import dev.boardwalk.adapter.cli.play.GamePrinter;
import dev.boardwalk.adapter.cli.play.GameWriter;
import dev.boardwalk.adapter.cli.play.JsonGameWriter;
import dev.boardwalk.adapter.cli.play.TextGameWriter;
import dev.boardwalk.application.model.Plugin;
import dev.boardwalk.application.model.play.Match;
import dev.boardwalk.application.model.play.PlayerAction;
import dev.boardwalk.application.model.play.Turn;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.port.in.HighScores;
import dev.boardwalk.application.port.in.PlayGame;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.board.Square;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.util.List;
import java.util.Optional;

/**
 * Plays any game on the command line. It prompts, reads a line of stdin and writes the outcome, until the game ends.
 */
public final class GameLoop {
    private final PlayGame playGame;

    private final Provider<HighScores> scores;
    private final List<GamePrinter<?>> printers;

    /** The scores are fetched only at the end of a game at a terminal, so that a game starts sooner. */
    @Inject
    public GameLoop(PlayGame playGame, Provider<HighScores> scores, List<GamePrinter<?>> printers) {
        this.playGame = playGame;

        this.scores = scores;
        this.printers = printers;
    }

    /** Plays a match to its end. {@code randomStart} is the first square, if the player did not choose it. */
    public ExitCode play(Invocation invocation, Match initialMatch, Optional<Square> randomStart) {
        try (PlayerLines lines = PlayerLines.open(invocation.streams(), invocation.notices())) {
            return play(invocation, lines, initialMatch, randomStart);
        } catch (PlayerLines.Interrupted e) {
            return ExitCode.INTERRUPTED;
        }
    }

    private ExitCode play(Invocation invocation, PlayerLines lines, Match initialMatch, Optional<Square> randomStart)
            throws PlayerLines.Interrupted {
        Match match = initialMatch;
        SquareNotation notation = playGame.notation(match, invocation.coords());
        GameWriter writer = invocation.format(Format.TEXT, Format.JSON) == Format.JSON
                ? new JsonGameWriter(invocation.out(), randomStart)
                : new TextGameWriter(
                        Plugin.find(printers, match.game().board().getClass()),
                        playGame,
                        invocation.out(),
                        invocation.notices(),
                        invocation.messages(),
                        notation,
                        invocation.streams(),
                        lines::wrap);
        boolean atTerminal = invocation.streams().inKind() == Streams.Kind.TERMINAL;
        writer.opening(match);
        while (!match.isOver()) {
            if (invocation.deadline().isSpent()) {
                return invocation.giveUp(Message.of("cli.timeout"));
            }
            invocation.out().flush();
            Optional<String> line =
                    lines.ask(invocation.messages().withSquareNames(notation).say(playGame.status(match, notation)));
            Turn turn = line.isPresent()
                    ? playGame.answer(match, line.get(), notation)
                    : playGame.act(match, new PlayerAction.Quit());
            if (turn.ringsBell()) {
                invocation.notices().bell();
            }
            writer.turn(turn);
            match = turn.match();
        }
        writer.ending(match);
        invocation.out().flush();
        if (atTerminal && scores.get().record(match, invocation::warn)) {
            invocation.notices().note(invocation.messages().say("game.new-best"));
        }
        return match.stage() == Match.Stage.LOST ? ExitCode.NO : ExitCode.DONE;
    }
}
