package dev.boardwalk.application.model.play;

import dev.boardwalk.domain.game.Game;

/** A game in progress. */
public record SavedGame(GameKind kind, Game game) {}
