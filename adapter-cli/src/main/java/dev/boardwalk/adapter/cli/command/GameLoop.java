package dev.boardwalk.adapter.cli.command;

import dev.boardwalk.adapter.cli.io.ExitCode;
import dev.boardwalk.adapter.cli.io.InputLines;
import dev.boardwalk.adapter.cli.io.Streams;
import dev.boardwalk.adapter.cli.output.Format;
import dev.boardwalk.adapter.cli.output.GameWriter;
import dev.boardwalk.adapter.cli.output.JsonGameWriter;
import dev.boardwalk.adapter.cli.output.TextGameWriter;
import dev.boardwalk.application.model.play.Match;
import dev.boardwalk.application.model.play.PlayerAction;
import dev.boardwalk.application.model.play.Turn;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.port.in.HighScores;
import dev.boardwalk.application.port.in.PlayGame;
import dev.boardwalk.application.text.explain.Commentary;
import jakarta.inject.Inject;
import java.util.Optional;
import java.util.function.Function;

/** Plays a game, one line of stdin at a time. */
final class GameLoop {
    private final PlayGame playing;
    private final HighScores scores;

    @Inject
    GameLoop(PlayGame playing, HighScores scores) {
        this.playing = playing;
        this.scores = scores;
    }

    /** A program is told a knight's start that it did not choose. */
    ExitCode play(Invocation call, Function<PlayGame, Match> opening, boolean tellStart) {
        Match match = opening.apply(playing);
        SquareNotation notation = match.notation(call.coords());
        GameWriter writer = call.format(Format.TEXT, Format.JSON) == Format.JSON
                ? new JsonGameWriter(call.out(), tellStart)
                : new TextGameWriter(call.out(), call.notices(), call.messages(), notation, call.streams());
        InputLines lines = new InputLines(call.streams());
        boolean atTerminal = call.streams().inKind() == Streams.Kind.TERMINAL;
        writer.opening(match);
        while (!match.isOver()) {
            call.out().flush();
            call.notices().prompt(call.messages().naming(notation).say(Commentary.status(match, notation)));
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
