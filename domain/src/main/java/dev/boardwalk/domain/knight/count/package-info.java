/**
 * Counts knight's tours without listing them, by dynamic programming over a frontier that sweeps the board. Start
 * reading at {@link TourCount}.
 *
 * <ul>
 *   <li>The <em>sweep</em> visits the squares column by column. One <em>step</em> chooses one square's moves to later
 *       squares. The moves chosen so far form separate paths.
 *   <li>The <em>frontier</em> is the unvisited squares that are a knight's move from a visited one. Each has a numbered
 *       <em>slot</em>, which is reused after the square is visited.
 *   <li>A <em>free end</em> is an end of the tour whose square is not fixed. A count has two, or one if the start is
 *       given, or none if the tours are closed.
 *   <li>A <em>pattern</em> says whether each frontier square has 0, 1 or 2 moves so far, and how many free ends are
 *       used. It is <em>viable</em> if every later square can still get the right number of moves.
 *   <li>A <em>loose end</em> is a frontier square with one move. A <em>pairing</em> says which loose ends are the two
 *       ends of the same path. A loose end without a partner is a <em>tail</em>: its path leads to an end of the tour.
 *   <li>A <em>state</em> is a pattern and a pairing. Partial tours with the same state can be completed in the same
 *       ways, so only their number is kept.
 *   <li>A <em>layer</em> is all the states after one step, and a <em>page</em> is the part of a layer that one thread
 *       builds at a time. A large layer's pages are <em>packed</em>, and may be kept on disk.
 * </ul>
 *
 * <p>For example, take all the tours of a 3x4 board. After the sweep has visited squares 1 and 2, the frontier is A, B
 * and C:
 *
 * <pre>
 * 1 C . .
 * . . A .
 * 2 B . .
 * </pre>
 *
 * <p>Suppose that the moves so far are A-1-B and 2-C, so that the tour ends on 2. The pattern says that A, B and C have
 * one move each and that one free end is used. The pairing says that A is paired with B, and that C is a tail. The
 * moves A-2-C and 1-B have the same pattern but another pairing, so they are another state.
 *
 * <p>This layer has 5 states, and no layer has more than 13. After the twelfth step, one state is left, with a count of
 * 8. Each of those 8 paths can be walked in two directions, so the board has 16 tours.
 */
@NullMarked
package dev.boardwalk.domain.knight.count;

import org.jspecify.annotations.NullMarked;
