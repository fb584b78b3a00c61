package dev.boardwalk.adapter.cli.play;

import dev.boardwalk.adapter.cli.io.Notices;
import dev.boardwalk.adapter.cli.io.Output;
import dev.boardwalk.adapter.cli.io.Streams;
import dev.boardwalk.application.model.play.Match;
import dev.boardwalk.application.model.play.PlayEvent;
import dev.boardwalk.application.model.play.Turn;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.port.in.PlayGame;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Messages;
import dev.boardwalk.domain.game.Score;
import java.util.List;
import java.util.function.UnaryOperator;

/** Writes a game as text for people. It draws the board and the score again after every change. */
public final class TextGameWriter implements GameWriter {
    private static final String CLEAR_SCREEN = "\033[H\033[2J";

    private final GamePrinter<?> printer;
    private final PlayGame playGame;
    private final Output out;
    private final Notices notices;
    private final Messages messages;
    private final SquareNotation notation;
    private final Streams streams;
    private final boolean clearsScreen;
    private final UnaryOperator<String> wrapNotice;
    private final UnaryOperator<String> wrapResult;

    public TextGameWriter(
            GamePrinter<?> printer,
            PlayGame playGame,
            Output out,
            Notices notices,
            Messages messages,
            SquareNotation notation,
            Streams streams,
            UnaryOperator<String> wrap) {
        wrapNotice = wrap;
        // A sentence that goes to a file or a program stays on one line.
        wrapResult = streams.outKind() == Streams.Kind.TERMINAL ? wrap : UnaryOperator.identity();
        this.printer = printer;
        this.playGame = playGame;
        this.out = out;
        this.notices = notices;
        this.messages = messages.withSquareNames(notation);
        this.notation = notation;
        this.streams = streams;
        clearsScreen = streams.takesEscapes(streams.outKind());
    }

    @Override
    public void opening(Match match) {
        draw(match);
        out.flush();
        Message goal = printer.goal(match.game());
        notices.note(wrapNotice.apply(
                messages.say("cli.play.welcome", goal, Score.PER_MOVE, Score.PER_UNDO, Score.PER_HINT)));
    }

    @Override
    public void turn(Turn turn) {
        List<String> remarks =
                playGame.remarks(turn, notation).stream().map(messages::say).toList();
        if (turn.event() instanceof PlayEvent.Refused) {
            remarks.stream().map(wrapNotice).forEach(notices::error);
        } else if (!(turn.event() instanceof PlayEvent.Answered)) {
            draw(turn.match());
            remarks.stream().map(wrapResult).forEach(out::line);
            out.flush();
            playGame.warnings(turn.match())
                    .forEach(warning -> notices.noteAtTerminal(wrapNotice.apply(messages.say(warning.text()))));
        }
    }

    @Override
    public void ending(Match match) {
        out.line(messages.say(playGame.status(match, notation)));
    }

    private void draw(Match match) {

        out.text(clearsScreen ? CLEAR_SCREEN : "\n");
        printer.paint(match.game(), out, notation, streams);
        out.line(messages.say("game.score", match.score().points()));
    }
}
