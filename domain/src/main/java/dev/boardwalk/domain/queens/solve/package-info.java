/**
 * Finds and lists solutions of N-Queens quickly, also on boards with given queens and blocked squares. Start reading at
 * {@link BoardCompletion}.
 *
 * <ul>
 *   <li>A <em>free</em> row or column has no given queen. The solvers number the free rows from 0, and the free columns
 *       too. If row 1 of a 4x4 board has a given queen, then free rows 0, 1 and 2 are the board's rows 0, 2 and 3.
 *   <li>A <em>line</em> is a row or a column. A solution has exactly one queen on every line.
 *   <li>A <em>candidate</em> is a square that is neither blocked nor attacked by a queen placed so far.
 *   <li>A <em>dead end</em> is a point in a search at which some line has no queen and no candidate.
 *   <li>A <em>simple obstacle</em> is a reason, visible without searching, why a board has no solution.
 *   <li>A <em>complete</em> search tries every possibility in the end, so it can prove that there is no solution. A
 *       <em>repair</em> is a local search, which is faster on large boards but can prove nothing.
 * </ul>
 */
@NullMarked
package dev.boardwalk.domain.queens.solve;

import org.jspecify.annotations.NullMarked;
