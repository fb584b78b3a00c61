/**
 * Squares and boards, which both puzzles share.
 *
 * <ul>
 *   <li>A square's <em>index</em> is its number in reading order, from 0. On 8x8, row 1 and column 2 is index 10.
 *   <li>A <em>hole</em> is a square on which no piece may stand. Users know it as a blocked square.
 * </ul>
 */
@NullMarked
package dev.boardwalk.domain.board;

import org.jspecify.annotations.NullMarked;
