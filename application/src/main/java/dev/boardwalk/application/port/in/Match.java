package dev.boardwalk.application.port.in;

import dev.boardwalk.domain.queens.QueensGame;

/** A game, and where the conversation about it stands. */
public record Match(QueensGame game, Stage stage) {
    /** The question that is open, or the result. */
    public enum Stage {
        PLACING,
        ASKING_UNDO,
        ASKING_STEPS,
        WON,
        LOST,
        QUIT
    }

    public boolean isOver() {
        return stage == Stage.WON || stage == Stage.LOST || stage == Stage.QUIT;
    }

    public long score() {
        return game.score().points();
    }
}
