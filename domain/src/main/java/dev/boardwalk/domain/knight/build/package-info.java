/**
 * Constructs a tour of an empty rectangle in linear time, out of tours of small blocks. Start reading at
 * {@link TourBuilder}.
 *
 * <ul>
 *   <li>Each side of the board is cut into <em>parts</em>. A part of the rows and a part of the columns make a
 *       <em>block</em>.
 *   <li>The <em>start block</em> holds the tour's first square, and its two parts are the <em>start parts</em>.
 *   <li>To <em>splice</em> a block is to replace one move a-b of the tour so far by a detour. The knight jumps from a
 *       to a square c of the block, follows the block's own tour to a square d, and jumps from d to b.
 *   <li>A <em>splice point</em> is a pair of squares that can be c and d: the two ends of a block's path, or two
 *       consecutive squares of its loop.
 * </ul>
 */
@NullMarked
package dev.boardwalk.domain.knight.build;

import org.jspecify.annotations.NullMarked;
