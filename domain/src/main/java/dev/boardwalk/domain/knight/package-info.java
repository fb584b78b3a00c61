/**
 * The rules of the knight's tour, its game and its textbook solver, {@link StackSearch}.
 *
 * <ul>
 *   <li>A <em>tour</em> is a path of knight's moves that visits every square once, apart from the holes. It is
 *       <em>closed</em> if its last square is a move from its first.
 *   <li>A <em>direction</em> is the number, from 0 to 7, that {@link Jumps} gives each of the knight's moves.
 *   <li>A square's <em>weight</em> decides how early the stack search tries it, as {@link MoveOrder} describes. On 8x8,
 *       a corner has two moves, so its static weight is 2 and it is tried early.
 *   <li>An <em>obstacle</em> is a proof that there is no tour, given as a {@link NoTour}.
 * </ul>
 */
@NullMarked
package dev.boardwalk.domain.knight;

import org.jspecify.annotations.NullMarked;
