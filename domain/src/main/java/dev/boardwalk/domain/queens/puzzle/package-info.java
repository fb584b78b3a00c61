/**
 * Makes and grades N-Queens puzzles.
 *
 * <ul>
 *   <li>A <em>puzzle</em> is a board with given queens and blocked squares that has exactly one solution.
 *   <li>A square is <em>open</em> until it is blocked, attacked or ruled out by reasoning.
 *   <li>A <em>line</em> is a row or a column. A move is <em>forced</em> if it takes the last open square of a line.
 *   <li>A puzzle's {@link Level} is the simplest kind of reasoning that solves it without guessing.
 * </ul>
 */
@NullMarked
package dev.boardwalk.domain.queens.puzzle;

import org.jspecify.annotations.NullMarked;
