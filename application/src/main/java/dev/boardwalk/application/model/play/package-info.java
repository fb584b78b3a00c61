/**
 * The values used in playing a game.
 *
 * <ul>
 *   <li>A <em>kind</em> is what is played, such as the knight's game or a hard puzzle.
 *   <li>A <em>match</em> is a game's position together with its <em>stage</em>, which is the question that the player
 *       must answer next, or the result.
 *   <li>A <em>turn</em> is the result of one action by the player: the new match, and an event that says what happened.
 * </ul>
 */
@NullMarked
package dev.boardwalk.application.model.play;

import org.jspecify.annotations.NullMarked;
