package dev.boardwalk.application.explain;

import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.port.in.Match;
import dev.boardwalk.application.port.in.PlayEvent;
import dev.boardwalk.application.port.in.Playing;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.queens.Conflict;
import dev.boardwalk.domain.queens.Hint;
import dev.boardwalk.domain.scoring.Score;
import java.util.ArrayList;
import java.util.List;

/** The words for a queens game. */
public final class Commentary {
    private Commentary() {}

    /** The open question, or the result once the game is over. */
    public static Message status(Match match, SquareNotation notation) {
        int queens = match.game().queens().size();
        return switch (match.stage()) {
            case PLACING -> Message.of("ask.queen", queens + 1, match.game().size(), notation.convention());
            case ASKING_UNDO -> Message.of("ask.undo", Score.PER_UNDO);
            case ASKING_STEPS -> Message.of("ask.steps", queens);
            case WON -> Message.of("result.won", match.score());
            case LOST -> Message.of("result.lost", match.score());
            case QUIT -> Message.of("result.quit", match.score());
        };
    }

    /** What there is to say about a turn, a sentence at a time. */
    public static List<Message> remarks(Playing.Turn turn, SquareNotation notation) {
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
            remarks.add(Message.of("game.dead-end"));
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
        Square square = hint.target().orElseThrow();
        if (hint instanceof Hint.OnlyInRow) {
            return Message.of("hint.only-in-row", square, new Message.Row(square.row()));
        }
        if (hint instanceof Hint.OnlyInColumn) {
            return Message.of("hint.only-in-column", square, new Message.Column(square.col()));
        }
        return Message.of("hint.leads-to-solution", square);
    }
}
