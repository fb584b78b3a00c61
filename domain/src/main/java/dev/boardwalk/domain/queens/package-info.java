/**
 * The rules of N-Queens, its game and its textbook solver, {@link Backtracking}.
 *
 * <ul>
 *   <li>A <em>given</em> is a queen that is on the board from the start, and must stay.
 *   <li>A <em>blocked</em> square can hold no queen, but attacks cross it.
 *   <li>A <em>rising</em> diagonal runs like {@code /}, and a <em>falling</em> one runs the other way.
 *   <li><em>Dictionary order</em> compares solutions by their columns, row by row: 1 3 0 2 comes before 2 0 3 1.
 *   <li>A solution's <em>family</em> is the solution with its rotations and mirror images. The two solutions of 4x4
 *       above mirror each other, so they are one family.
 * </ul>
 */
@NullMarked
package dev.boardwalk.domain.queens;

import org.jspecify.annotations.NullMarked;
