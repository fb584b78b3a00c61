/**
 * Searches for tours with fixed ends or blocked squares, and proves that there are none. Start reading at
 * {@link TourSearch}.
 *
 * <ul>
 *   <li>A square's <em>index</em> is its number in reading order. A <em>free</em> square is one that is not blocked.
 *   <li>A square's <em>capacity</em> is the most moves that a tour can have there: 1 at a fixed start or end of a path,
 *       and otherwise 2.
 *   <li>A <em>free end</em> is an end of the tour whose square the problem does not fix.
 *   <li>A <em>cover</em> is a set of as many moves as a tour has, in which no square exceeds its capacity. It may fall
 *       into several <em>components</em>, each a path or a loop. A cover with one component is a tour.
 *   <li>An <em>exchange</em> merges two components. It replaces a move a-b of one and a move c-d of the other by a-c
 *       and b-d, which must be knight moves too.
 *   <li>A <em>perturbation</em> is a small random change to the cover, made in the hope that it allows more exchanges.
 * </ul>
 */
@NullMarked
package dev.boardwalk.domain.knight.search;

import org.jspecify.annotations.NullMarked;
