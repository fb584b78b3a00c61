package dev.boardwalk.application.play;

import dev.boardwalk.application.Deadlines;
import dev.boardwalk.application.input.Limit;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.port.in.Action;
import dev.boardwalk.application.port.in.Match;
import dev.boardwalk.application.port.in.PlayEvent;
import dev.boardwalk.application.port.in.Playing;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.queens.QueensGame;
import dev.boardwalk.domain.queens.solve.Adviser;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.Optional;
import org.slf4j.ILoggerFactory;
import org.slf4j.Logger;

/** Conducts the queens game: which question is open, which answers it takes, and what they do. */
public final class QueensReferee implements Playing {
    private static final Duration HINT_TIME = Duration.ofSeconds(2);

    private final Deadlines deadlines;
    private final Logger log;

    @Inject
    public QueensReferee(Deadlines deadlines, ILoggerFactory logs) {
        this.deadlines = deadlines;
        this.log = logs.getLogger(QueensReferee.class.getName());
    }

    @Override
    public Match newGame(int size) {
        return new Match(QueensGame.start(Limit.QUEENS_GAME.check(size)), Match.Stage.PLACING);
    }

    @Override
    public Turn answer(Match match, String line, SquareNotation notation) {
        Optional<Action> action = Answers.read(line, match.stage(), notation);
        if (action.isPresent()) {
            return act(match, action.get());
        }
        if (Answers.isUndo(line) || match.stage() == Match.Stage.ASKING_STEPS) {
            return refuseUndo(match);
        }
        if (match.stage() == Match.Stage.ASKING_UNDO) {
            return refuse(match, "refused.not-yes-or-no", new Message.Quote(line.strip()));
        }
        return new Turn(match, new PlayEvent.Refused(notation.complaint(line), true));
    }

    @Override
    public Turn act(Match match, Action action) {
        log.debug("{} while {}", action, match.stage());
        if (match.isOver()) {
            return refuse(match, "refused.game-over");
        }
        if (action instanceof Action.Place place) {
            return place(match, place.square());
        }
        if (action instanceof Action.Undo undo) {
            return undo(match, undo.steps());
        }
        if (action instanceof Action.AskForHint) {
            return hint(match);
        }
        if (action instanceof Action.Reply reply) {
            return match.game().isStopped()
                    ? moveOn(match, reply.yes() ? Match.Stage.ASKING_STEPS : Match.Stage.LOST)
                    : refuse(match, "refused.no-question");
        }
        return moveOn(match, match.game().isStopped() ? Match.Stage.LOST : Match.Stage.QUIT);
    }

    private static Turn place(Match match, Square square) {
        if (match.game().isStopped()) {
            return refuse(match, "refused.under-attack");
        }
        if (match.game().queens().contains(square)) {
            return new Turn(match, new PlayEvent.Refused(Message.of("refused.taken", square), true));
        }
        QueensGame game = match.game().place(square);
        if (game.isStopped()) {
            return new Turn(new Match(game, Match.Stage.ASKING_UNDO), new PlayEvent.Attacked(square, game.conflicts()));
        }
        return new Turn(
                new Match(game, game.isWon() ? Match.Stage.WON : Match.Stage.PLACING), new PlayEvent.Placed(square));
    }

    private static Turn undo(Match match, long steps) {
        if (!match.game().canUndo(steps)) {
            return refuseUndo(match);
        }
        return new Turn(
                new Match(match.game().undo((int) steps), Match.Stage.PLACING), new PlayEvent.Undone((int) steps));
    }

    private Turn hint(Match match) {
        return Adviser.advise(match.game(), deadlines.after(Optional.of(HINT_TIME)))
                .map(hint -> new Turn(new Match(match.game().payForHint(), match.stage()), new PlayEvent.Hinted(hint)))
                .orElseGet(() -> refuse(match, "refused.no-hint"));
    }

    private static Turn moveOn(Match match, Match.Stage stage) {
        return new Turn(new Match(match.game(), stage), new PlayEvent.Answered());
    }

    private static Turn refuseUndo(Match match) {
        int queens = match.game().queens().size();
        return queens == 0 ? refuse(match, "refused.nothing-to-undo") : refuse(match, "refused.undo-count", queens);
    }

    private static Turn refuse(Match match, String key, Object... arguments) {
        return new Turn(match, new PlayEvent.Refused(Message.of(key, arguments), false));
    }
}
