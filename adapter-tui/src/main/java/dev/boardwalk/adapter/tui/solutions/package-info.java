/**
 * The screen that pages through the solutions of N-Queens.
 *
 * <ul>
 *   <li>A solution's <em>family</em> is the set of its rotations and reflections, each of which is a <em>member</em>.
 *   <li>The <em>distinct</em> solutions are one from each family. The 92 solutions of eight queens form 12 families.
 * </ul>
 */
@NullMarked
package dev.boardwalk.adapter.tui.solutions;

import org.jspecify.annotations.NullMarked;
