/**
 * What all games and puzzles share: positions, moves, hints and the score. Start reading at {@link Game}.
 *
 * <ul>
 *   <li>A <em>good move</em> obeys the rules, whether or not it leads to a win. For example, it puts a queen on a
 *       square that no other queen attacks.
 *   <li>A game is <em>stopped</em> when the player must undo in order to go on.
 *   <li>A <em>dead end</em> is an unfinished position that has no good move.
 * </ul>
 */
@NullMarked
package dev.boardwalk.domain.game;

import org.jspecify.annotations.NullMarked;
