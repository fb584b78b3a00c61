package dev.boardwalk.application.model.play;

import dev.boardwalk.domain.game.Game;

/**
 * How a player is measured: in {@link Points}, or by the clock with a {@link Timing}. That also decides how strictly a
 * game is played.
 */
public sealed interface Measure permits Points, Timing {
    /** Whether a clash or a dead end stops play until the player undoes. */
    boolean stopsPlay();

    /** The measure after an undo of some steps, which leaves this game. */
    Measure afterUndoing(int steps, Game game);
}
