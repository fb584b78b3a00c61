package dev.boardwalk.application.model.play;

import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.game.Game;

/**
 * One game being played: its kind, its position, and the question that the player must answer next. It is immutable, so
 * a front end keeps it and passes it back with each action.
 */
public record Match(GameKind kind, Game game, Stage stage, Notes notes) {
    /** The question that the player must answer next, or the result of a game that is over. */
    public enum Stage {
        /** The player is asked for the next square. */
        PLACING,
        /** The game has stopped, and the player is asked whether to undo. */
        ASKING_UNDO,
        /** The player has agreed to undo, and is asked how many steps. */
        ASKING_STEPS,
        WON,
        LOST,
        QUIT
    }

    public Match(GameKind kind, Game game, Stage stage) {
        this(kind, game, stage, Notes.NONE);
    }

    /** Makes a match at the stage that the position calls for. For example, a stopped game asks whether to undo. */
    public static Match of(GameKind kind, Game game) {
        return new Match(kind, game, game.isWon() ? Stage.WON : game.isStopped() ? Stage.ASKING_UNDO : Stage.PLACING);
    }

    public Match withStage(Stage next) {
        return new Match(kind, game, next, notes);
    }

    public Match withNotes(Notes next) {
        return new Match(kind, game, stage, next);
    }

    /** The match after a move or an undo, at the stage that the new position calls for. */
    public Match movedTo(Game next) {
        return of(kind, next).withNotes(notes.upTo(next.moves().size()));
    }

    public boolean isOf(GameKind otherKind, Dimensions board) {
        return kind.equals(otherKind) && game.dimensions().equals(board);
    }

    public boolean isOver() {
        return stage == Stage.WON || stage == Stage.LOST || stage == Stage.QUIT;
    }

    public long score() {
        return game.score().points();
    }
}
