/**
 * Reads knight's tours. Start reading at {@link TourFile}. Each {@link TourForm} is one way of writing a tour, and
 * these all give the same one on a 3x4 board:
 *
 * <pre>
 * grid          squares                  moves
 * 10  7  2  5   (1,0) (0,2) (2,3) ...    3 4 1 0
 *  1  4 11  8                            13614725725
 * 12  9  6  3
 * </pre>
 *
 * <ul>
 *   <li>A <em>step</em> is a square's position in the tour. A grid shows each square's step.
 *   <li>A <em>direction</em> is a digit from 0 to 7 that names one of the knight's eight moves.
 *   <li>A tour <em>looks complete</em> if it fills the rectangle that has been read so far. Few files state the board's
 *       size, so this is how the end of a tour is found when another follows at once.
 * </ul>
 *
 * <p>{@link dev.boardwalk.adapter.files.read.text} defines label, body, remark, gap and echo.
 */
@NullMarked
package dev.boardwalk.adapter.files.read.knight;

import org.jspecify.annotations.NullMarked;
