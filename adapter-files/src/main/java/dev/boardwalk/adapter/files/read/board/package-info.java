/**
 * Reads an N-Queens board that is to be completed. Start reading at {@link BoardFileReader}. Each {@link BoardForm} is
 * one way of writing such a board: a grid, a chess position in FEN, or CSPLib's parameters.
 *
 * <ul>
 *   <li>A <em>given</em> queen is one that every solution must keep.
 *   <li>A <em>blocked</em> square is one on which no queen may stand.
 * </ul>
 *
 * <p>A file holds one board. Unlike a file of answers, it is refused as a whole if the board is damaged.
 */
@NullMarked
package dev.boardwalk.adapter.files.read.board;

import org.jspecify.annotations.NullMarked;
