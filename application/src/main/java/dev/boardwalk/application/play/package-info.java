/**
 * The use cases of playing: moves, hints, saved games, best scores and best times. Start reading at {@link Referee},
 * which runs every game. What differs between games is in their {@link GameRules}.
 */
@NullMarked
package dev.boardwalk.application.play;

import org.jspecify.annotations.NullMarked;
