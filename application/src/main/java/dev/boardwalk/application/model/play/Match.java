package dev.boardwalk.application.model.play;

import dev.boardwalk.application.notation.Coords;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.game.Game;
import java.util.Optional;

/** A game, and where the conversation about it stands. */
public record Match(GameKind kind, Game game, Stage stage) {
    /** The question that is open, or the result. */
    public enum Stage {
        PLACING,
        ASKING_UNDO,
        ASKING_STEPS,
        WON,
        LOST,
        QUIT
    }

    /** A game with the question that its position asks. */
    public static Match of(GameKind kind, Game game) {
        return new Match(kind, game, game.isWon() ? Stage.WON : game.isStopped() ? Stage.ASKING_UNDO : Stage.PLACING);
    }

    public Match at(Stage next) {
        return new Match(kind, game, next);
    }

    public boolean isOf(GameKind otherKind, Dimensions board) {
        return kind == otherKind && game.dimensions().equals(board);
    }

    public boolean isOver() {
        return stage == Stage.WON || stage == Stage.LOST || stage == Stage.QUIT;
    }

    public long score() {
        return game.score().points();
    }

    public SquareNotation notation(Optional<Coords> coords) {
        return kind == GameKind.KNIGHT
                ? SquareNotation.forKnight(game.dimensions(), coords)
                : SquareNotation.forQueens(game.dimensions().rows(), coords);
    }
}
