package dev.boardwalk.application.model.play;

import dev.boardwalk.domain.game.Game;

/** An unfinished game as it is stored between runs. Its stage is not stored, because the position implies one. */
public record SavedGame(GameKind kind, Game game, Notes notes) {
    public SavedGame(GameKind kind, Game game) {
        this(kind, game, Notes.NONE);
    }
}
