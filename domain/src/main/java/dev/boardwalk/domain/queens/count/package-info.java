/**
 * Counts the solutions of N-Queens without visiting them, by meeting in the middle: it lists the ways to fill the top
 * half of the board and the ways to fill the bottom half, and counts the pairs that fit together. Start reading at
 * {@link CountJob}.
 *
 * <ul>
 *   <li>The <em>cut</em> is the line between the top and the bottom half of the board.
 *   <li>A <em>half</em> is one way to fill the rows on one side of the cut. It is called a <em>top</em> or a
 *       <em>bottom</em>.
 *   <li>A half's <em>mask</em> has a bit for each diagonal that crosses the cut, which is 1 if the half has a queen on
 *       that diagonal. Two masks <em>clash</em> if they share a 1, and are <em>disjoint</em> otherwise.
 *   <li>The <em>join</em> counts the pairs of a top and a bottom that use different columns and have disjoint masks.
 *       Each such pair is a solution.
 *   <li>A <em>quadrant</em> is a quarter of the board. Halves are made from the placements of two quadrants.
 *   <li>A <em>slice</em> is a part of one join that is small enough for memory. Only large boards are sliced.
 *   <li>A <em>unit</em> is a piece of work that needs no other's result, and a <em>plan</em> splits a count into units.
 * </ul>
 *
 * <p>For example, six diagonals cross the cut of a 4x4 board. Let the top use columns 1 and 3, counted from 0, which
 * leaves columns 0 and 2 to the bottom. There are two tops and two bottoms, shown here with those six bits of their
 * masks:
 *
 * <pre>
 * top A     top B     bottom C   bottom D
 * . Q . .   . . . Q   Q . . .    . . Q .
 * . . . Q   . Q . .   . . Q .    Q . . .
 * 100100    011010    001001     110010
 * </pre>
 *
 * <p>Of the four pairs, only A and C are disjoint, so this choice of columns has one solution. Its mirror image, with
 * columns 0 and 2 in the top, has one too. The other four choices have none, so the count is 2.
 */
@NullMarked
package dev.boardwalk.domain.queens.count;

import org.jspecify.annotations.NullMarked;
