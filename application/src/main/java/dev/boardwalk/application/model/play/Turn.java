package dev.boardwalk.application.model.play;

/** The result of one action by a player: the match as it now stands, and the event that says what happened. */
public record Turn(Match match, PlayEvent event) {
    /**
     * This turn without its charge, if it shows a hint that was paid for before. The full-screen games use this, because
     * a hint there leaves the screen with the next action.
     */
    public Turn withRepeatedHintFree(Match before) {
        boolean repeated = event instanceof PlayEvent.Hinted
                && before.points()
                        .hintedAfter()
                        .contains(before.game().history().size());
        return repeated ? new Turn(before, event) : this;
    }

    /** Whether the player should hear the bell: the move was refused, or has stopped the game. */
    public boolean ringsBell() {
        return event instanceof PlayEvent.Refused
                || event instanceof PlayEvent.Attacked
                || (event instanceof PlayEvent.Placed && match.stage() == Match.Stage.ASKING_UNDO);
    }
}
