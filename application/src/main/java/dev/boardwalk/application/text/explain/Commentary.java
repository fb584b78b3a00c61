package dev.boardwalk.application.text.explain;

import dev.boardwalk.application.model.play.GameKind;
import dev.boardwalk.application.model.play.Match;
import dev.boardwalk.application.model.play.PlayEvent;
import dev.boardwalk.application.model.play.Turn;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.game.Game;
import dev.boardwalk.domain.game.Hint;
import dev.boardwalk.domain.game.Score;
import dev.boardwalk.domain.queens.Conflict;
import dev.boardwalk.domain.queens.QueensGame;
import java.util.ArrayList;
import java.util.List;

/** The words for a game. */
public final class Commentary {
    private Commentary() {}

    /** The open question, or the result once the game is over. */
    public static Message status(Match match, SquareNotation notation) {
        Game game = match.game();
        return switch (match.stage()) {
            case PLACING ->
                game instanceof QueensGame queens
                        ? Message.of("ask.queen", queens.queens().size() + 1, queens.size(), notation.convention())
                        : Message.of(
                                "ask.jump",
                                game.moves().size() + 1,
                                game.dimensions().area() - 1,
                                notation.convention());
            case ASKING_UNDO -> Message.of("ask.undo", Score.PER_UNDO);
            case ASKING_STEPS -> Message.of("ask.steps", game.moves().size());
            case WON -> Message.of("result.won", match.score());
            case LOST -> Message.of("result.lost", match.score());
            case QUIT -> Message.of("result.quit", match.score());
        };
    }

    /** What there is to say about a turn, a sentence at a time. */
    public static List<Message> remarks(Turn turn, SquareNotation notation) {
        PlayEvent event = turn.event();
        List<Message> remarks = new ArrayList<>();
        if (event instanceof PlayEvent.Refused refused) {
            return refused.aboutNotation() ? List.of(refused.reason(), notation.rule()) : List.of(refused.reason());
        } else if (event instanceof PlayEvent.Hinted hinted) {
            return List.of(of(hinted.hint()));
        } else if (event instanceof PlayEvent.Attacked attacked) {
            attacked.conflicts().forEach(conflict -> remarks.add(of(conflict)));
        } else if (event instanceof PlayEvent.Undone undone) {
            remarks.add(Message.of("game.undone", undone.steps(), undone.steps() * Score.PER_UNDO));
        }
        if (!turn.match().isOver() && turn.match().game().isDeadEnd()) {
            remarks.add(Message.of(turn.match().kind() == GameKind.KNIGHT ? "game.no-jump" : "game.dead-end"));
        }
        return remarks;
    }

    public static Message of(Conflict conflict) {
        return Message.of("game.conflict", conflict.attacker(), conflict.victim(), sharedLine(conflict));
    }

    public static Message sharedLine(Conflict conflict) {
        return switch (conflict.line()) {
            case ROW -> Message.of("line.row", new Message.Row(conflict.victim().row()));
            case COLUMN ->
                Message.of("line.column", new Message.Column(conflict.victim().col()));
            case FALLING_DIAGONAL -> Message.of("line.falling");
            case RISING_DIAGONAL -> Message.of("line.rising");
        };
    }

    public static Message of(Hint hint) {
        if (hint instanceof Hint.TakeBack takeBack) {
            return Message.of("hint.take-back", takeBack.steps());
        }
        Hint.Play play = (Hint.Play) hint;
        Square square = play.square();
        return switch (play.reason()) {
            case ONLY_IN_ROW -> Message.of("hint.only-in-row", square, new Message.Row(square.row()));
            case ONLY_IN_COLUMN -> Message.of("hint.only-in-column", square, new Message.Column(square.col()));
            case OTHERS_FAIL -> Message.of("hint.others-fail", square, new Message.Row(square.row()));
            case LEADS_TO_SOLUTION -> Message.of("hint.leads-to-solution", square);
            case ONLY_JUMP -> Message.of("hint.only-jump", square);
            case LEADS_TO_TOUR -> Message.of("hint.leads-to-tour", square);
        };
    }
}
