/**
 * The coloured-region puzzle. An N x N board is divided into N regions. One queen stands in each row, column and region,
 * and no two queens touch, not even at a corner. Longer diagonals do not matter. As Star Battle, it is also
 * played with two or three queens in each, which are then called stars.
 *
 * <p>For example, this board has one solution, whose queens are in brackets:
 *
 * <pre>
 *  A [A] B  B
 *  C  C  B [B]
 * [C] C  D  B
 *  C  D [D] D
 * </pre>
 */
@NullMarked
package dev.boardwalk.domain.regions;

import org.jspecify.annotations.NullMarked;
