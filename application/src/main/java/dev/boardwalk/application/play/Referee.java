package dev.boardwalk.application.play;

import dev.boardwalk.application.Deadlines;
import dev.boardwalk.application.model.play.Match;
import dev.boardwalk.application.model.play.PlayEvent;
import dev.boardwalk.application.model.play.PlayerAction;
import dev.boardwalk.application.model.play.PromptWords;
import dev.boardwalk.application.model.play.Turn;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.port.in.PlayGame;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Reason;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.game.Game;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.slf4j.ILoggerFactory;
import org.slf4j.Logger;

/**
 * Decides what each action of a player does, in any game: whether it is allowed, and which question comes next. What
 * differs between games comes from their {@link GameRules}.
 */
public final class Referee implements PlayGame {
    private static final Duration HINT_TIME_LIMIT = Duration.ofSeconds(2);

    private final GameCatalog catalog;
    private final Deadlines deadlines;
    private final Logger log;

    @Inject
    public Referee(GameCatalog catalog, Deadlines deadlines, ILoggerFactory logs) {
        this.catalog = catalog;
        this.deadlines = deadlines;
        this.log = logs.getLogger(Referee.class.getName());
    }

    @Override
    public Turn answer(Match match, String line, SquareNotation notation) {
        Optional<PlayerAction> action = PlayerCommandParser.read(line, match.stage(), notation);
        if (action.isPresent()) {
            return act(match, action.get());
        }
        if (PromptWords.startsAsUndo(line) || match.stage() == Match.Stage.ASKING_STEPS) {
            return refuseUndo(match);
        }
        if (match.stage() == Match.Stage.ASKING_UNDO) {
            return refuse(match, Reason.of("not-yes-or-no", "refused.not-yes-or-no", new Message.Quote(line.strip())));
        }
        return new Turn(match, new PlayEvent.Refused(notation.whyNotASquare(line), true));
    }

    @Override
    public Turn act(Match match, PlayerAction action) {
        log.debug("{} while {}", action, match.stage());
        if (match.isOver()) {
            return refuse(match, Reason.of("game-over", "refused.game-over"));
        }
        if (action instanceof PlayerAction.Place place) {
            return place(catalog.rulesOf(match), match, place.square());
        }
        if (action instanceof PlayerAction.Cross cross) {
            return new Turn(match.withNotes(match.notes().toggling(cross.square())), new PlayEvent.Answered());
        }
        if (action instanceof PlayerAction.Undo undo) {
            return undo(match, undo.steps());
        }
        if (action instanceof PlayerAction.AskForHint) {
            return hint(catalog.rulesOf(match), match);
        }
        if (action instanceof PlayerAction.Reply reply) {
            return match.game().isStopped()
                    ? changeStage(match, reply.yes() ? Match.Stage.ASKING_STEPS : Match.Stage.LOST)
                    : refuse(match, Reason.of("no-question", "refused.no-question"));
        }
        // The player quits. Quitting a stopped game counts as losing it.
        return changeStage(match, match.game().isStopped() ? Match.Stage.LOST : Match.Stage.QUIT);
    }

    private static <G extends Game> Turn place(GameRules<G> rules, Match match, Square square) {
        G before = rules.handles().cast(match.game());
        if (before.isStopped()) {
            return refuse(match, rules.refusalWhileStopped());
        }
        Optional<Reason> refusal = rules.refusal(before, square);
        if (refusal.isPresent()) {
            return new Turn(match, new PlayEvent.Refused(refusal.get(), true));
        }
        G after = rules.handles().cast(before.place(square));
        List<PlayEvent.Attack> attacks = rules.attacks(after);
        return new Turn(
                match.movedTo(after),
                attacks.isEmpty() ? new PlayEvent.Placed(square) : new PlayEvent.Attacked(square, attacks));
    }

    private static Turn undo(Match match, long steps) {
        if (!match.game().canUndo(steps)) {
            return refuseUndo(match);
        }
        return new Turn(match.movedTo(match.game().undo((int) steps)), new PlayEvent.Undone((int) steps));
    }

    private <G extends Game> Turn hint(GameRules<G> rules, Match match) {
        G game = rules.handles().cast(match.game());
        return rules.hint(game, deadlines.after(Optional.of(HINT_TIME_LIMIT)))
                .map(hint -> new Turn(
                        new Match(
                                match.kind(),
                                game.payForHint(),
                                match.stage(),
                                match.notes().withHintAfter(game.moves().size())),
                        hint))
                .orElseGet(() -> refuse(match, Reason.of("no-hint", "refused.no-hint")));
    }

    private static Turn changeStage(Match match, Match.Stage stage) {
        return new Turn(match.withStage(stage), new PlayEvent.Answered());
    }

    private static Turn refuseUndo(Match match) {
        int moves = match.game().moves().size();
        return refuse(
                match,
                moves == 0
                        ? Reason.of("nothing-to-undo", "refused.nothing-to-undo")
                        : Reason.of("undo-count", "refused.undo-count", moves));
    }

    private static Turn refuse(Match match, Reason reason) {
        return new Turn(match, new PlayEvent.Refused(reason, false));
    }
}
