/**
 * The values used in making, solving and playing puzzles.
 *
 * <ul>
 *   <li>A puzzle's <em>type</em> is queens, with given queens and blocked squares, or regions.
 *   <li>A <em>daily</em> puzzle is made from the date, so it is the same for everyone.
 *   <li>A <em>streak</em> is the number of days in a row whose daily puzzle was solved.
 * </ul>
 */
@NullMarked
package dev.boardwalk.application.model.puzzle;

import org.jspecify.annotations.NullMarked;
