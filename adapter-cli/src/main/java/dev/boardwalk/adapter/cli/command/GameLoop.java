package dev.boardwalk.adapter.cli.command;

import dev.boardwalk.adapter.cli.io.ExitCode;
import dev.boardwalk.adapter.cli.io.InputLines;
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
import dev.boardwalk.application.port.in.DescribeGame;
import dev.boardwalk.application.port.in.HighScores;
import dev.boardwalk.application.port.in.PlayGame;
import dev.boardwalk.domain.board.Square;
import jakarta.inject.Inject;
import java.util.Optional;
import java.util.Set;

/** Plays a match of any game to its end, one line of stdin at a time. */
public final class GameLoop {
    private final PlayGame playing;
    private final DescribeGame describe;
    private final HighScores scores;
    private final Set<GamePrinter<?>> printers;

    @Inject
    public GameLoop(PlayGame playing, DescribeGame describe, HighScores scores, Set<GamePrinter<?>> printers) {
        this.playing = playing;
        this.describe = describe;
        this.scores = scores;
        this.printers = printers;
    }

    /** {@code randomStart} is a first square that the player did not choose. */
    public ExitCode play(Invocation call, Match opening, Optional<Square> randomStart) {
        Match match = opening;
        SquareNotation notation = describe.notation(match, call.coords());
        GameWriter writer = call.format(Format.TEXT, Format.JSON) == Format.JSON
                ? new JsonGameWriter(call.out(), randomStart)
                : new TextGameWriter<>(
                        Plugin.find(printers, match.kind().gameClass()),
                        describe,
                        call.out(),
                        call.notices(),
                        call.messages(),
                        notation,
                        call.streams());
        InputLines lines = new InputLines(call.streams());
        boolean atTerminal = call.streams().inKind() == Streams.Kind.TERMINAL;
        writer.opening(match);
        while (!match.isOver()) {
            call.out().flush();
            call.notices().prompt(call.messages().naming(notation).say(describe.status(match, notation)));
            Optional<String> line = lines.next();
            if (line.isEmpty() && atTerminal) {
                call.notices().aside("");
            }
            Turn turn = line.isPresent()
                    ? playing.answer(match, line.get(), notation)
                    : playing.act(match, new PlayerAction.Quit());
            if (turn.isAlarming()) {
                call.notices().bell();
            }
            writer.turn(turn);
            match = turn.match();
        }
        writer.ending(match);
        call.out().flush();
        if (atTerminal && scores.record(match, call::warn)) {
            call.notices().note(call.messages().say("game.new-best"));
        }
        return match.stage() == Match.Stage.LOST ? ExitCode.NO : ExitCode.DONE;
    }
}
