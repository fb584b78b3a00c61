package dev.boardwalk.application.play;

import dev.boardwalk.application.Deadlines;
import dev.boardwalk.application.model.play.Match;
import dev.boardwalk.application.model.play.PlayEvent;
import dev.boardwalk.application.model.play.PlayerAction;
import dev.boardwalk.application.model.play.Turn;
import dev.boardwalk.application.text.Reason;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.game.Game;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * Carries out a player's actions for the {@link Referee} in a game that is played for points. Pieces are only added, a
 * clash of two queens stops the game until it is undone, and a hint costs points.
 */
record PointsPolicy(GameRules<?> rules, Deadlines deadlines) implements Policy {
    private static final Duration HINT_TIME_LIMIT = Duration.ofSeconds(2);

    @Override
    public Turn act(Match match, PlayerAction action) {
        Game game = match.game();
        if (action instanceof PlayerAction.Place place) {
            return place(match, place.square());
        }
        if (action instanceof PlayerAction.Cross cross) {
            return new Turn(
                    match.movedTo(game.withNote(cross.square())).withStage(match.stage()), new PlayEvent.Answered());
        }
        if (action instanceof PlayerAction.AskForHint) {
            return rules.hint(game, deadlines.after(Optional.of(HINT_TIME_LIMIT)))
                    .map(hint -> new Turn(match.withMeasure(match.points().afterAHint(game)), hint))
                    .orElseGet(() -> Policy.noHint(match));
        }
        if (action instanceof PlayerAction.Reply reply && game.isStopped()) {
            return changeStage(match, reply.yes() ? Match.Stage.ASKING_STEPS : Match.Stage.LOST);
        }
        if (action instanceof PlayerAction.Quit) {
            return changeStage(match, game.isStopped() ? Match.Stage.LOST : Match.Stage.QUIT);
        }
        return Policy.refuse(match, Reason.of("no-question", "refused.no-question"));
    }

    private Turn place(Match match, Square square) {
        Game before = match.game();
        if (before.isStopped()) {
            return Policy.refuse(match, rules.refusalWhileStopped());
        }
        Optional<Reason> refusal = before.board().blocked().contains(square)
                ? Optional.of(Reason.of("blocked", "refused.blocked", square))
                : rules.refusal(before, square);
        if (refusal.isPresent()) {
            return new Turn(match, new PlayEvent.Refused(refusal.get(), /* aboutNotation= */ true));
        }
        Game after = before.place(square);
        List<PlayEvent.Attack> attacks = after.clashes().stream()
                .map(clash -> new PlayEvent.Attack(clash.attacker(), rules.describe(after.board(), clash)))
                .toList();
        return new Turn(
                match.movedTo(after),
                attacks.isEmpty() ? new PlayEvent.Placed(square) : new PlayEvent.Attacked(square, attacks));
    }

    private static Turn changeStage(Match match, Match.Stage stage) {
        return new Turn(match.withStage(stage), new PlayEvent.Answered());
    }
}
