package dev.boardwalk.adapter.cli.output;

import dev.boardwalk.adapter.cli.io.Notices;
import dev.boardwalk.adapter.cli.io.Output;
import dev.boardwalk.adapter.cli.io.Streams;
import dev.boardwalk.application.model.play.GameKind;
import dev.boardwalk.application.model.play.Match;
import dev.boardwalk.application.model.play.PlayEvent;
import dev.boardwalk.application.model.play.Turn;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Messages;
import dev.boardwalk.application.text.explain.Commentary;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.game.Score;
import dev.boardwalk.domain.knight.KnightGame;
import dev.boardwalk.domain.queens.Conflict;
import dev.boardwalk.domain.queens.QueensGame;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A game for people: the board and the score after every change. */
public final class TextGameWriter implements GameWriter {
    private static final String CLEAR_SCREEN = "\033[H\033[2J";

    private final Output out;
    private final Notices notices;
    private final Messages messages;
    private final SquareNotation notation;
    private final BoardPainter painter;
    private final boolean clears;

    public TextGameWriter(Output out, Notices notices, Messages messages, SquareNotation notation, Streams streams) {
        this.out = out;
        this.notices = notices;
        this.messages = messages.naming(notation);
        this.notation = notation;
        painter = new BoardPainter(out, notation, streams);
        clears = streams.takesEscapes(streams.outKind());
    }

    @Override
    public void opening(Match match) {
        draw(match);
        out.flush();
        Message goal = match.kind() == GameKind.KNIGHT
                ? Message.of("cli.play.knight")
                : Message.of("cli.play.queens", match.game().dimensions().rows());
        notices.note(messages.say("cli.play.welcome", goal, Score.PER_MOVE, Score.PER_UNDO, Score.PER_HINT));
    }

    @Override
    public void turn(Turn turn) {
        List<String> remarks =
                Commentary.remarks(turn, notation).stream().map(messages::say).toList();
        if (turn.event() instanceof PlayEvent.Refused) {
            remarks.forEach(notices::error);
        } else if (!(turn.event() instanceof PlayEvent.Answered)) {
            draw(turn.match());
            remarks.forEach(out::line);
        }
    }

    @Override
    public void ending(Match match) {
        out.line(messages.say(Commentary.status(match, notation)));
    }

    private void draw(Match match) {
        Map<Square, BoardPainter.Mark> marks = new HashMap<>();
        List<Square> path = List.of();
        if (match.game() instanceof QueensGame game) {
            game.problem().blocked().forEach(square -> marks.put(square, BoardPainter.Mark.BLOCKED));
            game.queens().forEach(queen -> marks.put(queen, BoardPainter.Mark.QUEEN));
            for (Conflict conflict : game.conflicts()) {
                marks.put(conflict.attacker(), BoardPainter.Mark.ATTACKER);
                marks.put(conflict.victim(), BoardPainter.Mark.ATTACKED);
            }
        } else if (match.game() instanceof KnightGame game) {
            path = game.path();
            game.goodMoves().forEach(square -> marks.put(square, BoardPainter.Mark.JUMP));
            marks.put(game.knight(), BoardPainter.Mark.KNIGHT);
        }
        out.text(clears ? CLEAR_SCREEN : "\n");
        painter.paintWithAxes(square -> marks.getOrDefault(square, BoardPainter.Mark.EMPTY), path);
        out.line(messages.say("game.score", match.score()));
    }
}
