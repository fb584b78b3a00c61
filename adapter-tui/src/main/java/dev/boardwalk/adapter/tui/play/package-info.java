/**
 * The screens on which games are played and puzzles are chosen. All games share one screen, {@link GameView}.
 *
 * <ul>
 *   <li>A <em>display</em> supplies what differs for one type of game, such as its board and keys. A new game adds one.
 *   <li>A <em>remark</em> is a sentence about the last turn, such as a hint or the reason why a move was refused.
 * </ul>
 */
@NullMarked
package dev.boardwalk.adapter.tui.play;

import org.jspecify.annotations.NullMarked;
