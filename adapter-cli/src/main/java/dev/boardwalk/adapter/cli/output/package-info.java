/**
 * Writes the results of commands in the formats that {@code --format} offers.
 *
 * <ul>
 *   <li>A <em>report</em> is the result of checking one file of answers, and a <em>fault</em> is one thing wrong in it.
 *   <li>A solution's <em>family</em> is the set of its rotations and reflections. Lists of distinct solutions show its
 *       size.
 *   <li>The <em>base</em> is the number of the first row and column, 0 or 1.
 * </ul>
 */
@NullMarked
package dev.boardwalk.adapter.cli.output;

import org.jspecify.annotations.NullMarked;
