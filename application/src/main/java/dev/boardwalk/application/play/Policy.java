package dev.boardwalk.application.play;

import dev.boardwalk.application.model.play.Match;
import dev.boardwalk.application.model.play.Measure;
import dev.boardwalk.application.model.play.PlayEvent;
import dev.boardwalk.application.model.play.PlayerAction;
import dev.boardwalk.application.model.play.Turn;
import dev.boardwalk.application.text.Reason;

/**
 * Decides what a player's action does in one way of playing: {@link PointsPolicy} for points, and {@link ClockPolicy}
 * against the clock. The {@link Referee} picks the policy by the match's {@link Measure}, and handles an undo itself.
 */
interface Policy {
    Turn act(Match match, PlayerAction action);

    static Turn refuse(Match match, Reason reason) {
        return new Turn(match, new PlayEvent.Refused(reason, /* aboutNotation= */ false));
    }

    static Turn noHint(Match match) {
        return refuse(match, Reason.of("no-hint", "refused.no-hint"));
    }
}
