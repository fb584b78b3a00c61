/**
 * The one screen on which all games and puzzles are played, {@link GameView}.
 *
 * <ul>
 *   <li>A <em>mode</em> supplies what differs between play for points and play against the clock.
 *   <li>A <em>display</em> supplies what differs for one type of game for points, such as its board and keys.
 *   <li>A <em>remark</em> is a sentence about the last turn, such as a hint or the reason why a move was refused.
 * </ul>
 */
@NullMarked
package dev.boardwalk.adapter.tui.play;

import org.jspecify.annotations.NullMarked;
