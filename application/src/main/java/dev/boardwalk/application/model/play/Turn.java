package dev.boardwalk.application.model.play;

/** The result of one action by a player: the match as it now stands, and the event that says what happened. */
public record Turn(Match match, PlayEvent event) {
    /** Whether the player should hear the bell: the move was refused, or has stopped the game. */
    public boolean ringsBell() {
        return event instanceof PlayEvent.Refused
                || event instanceof PlayEvent.Attacked
                || (event instanceof PlayEvent.Placed && match.game().isStopped());
    }
}
