package dev.boardwalk.application.model.play;

/** A match after a move, and what happened. */
public record Turn(Match match, PlayEvent event) {
    /** Whether the player should hear the bell: the move was refused, or has stopped the game. */
    public boolean isAlarming() {
        return event instanceof PlayEvent.Refused
                || event instanceof PlayEvent.Attacked
                || (event instanceof PlayEvent.Placed && match.game().isStopped());
    }
}
