/**
 * The values used in checking: the answers that were read from a file, and the report on them.
 *
 * <ul>
 *   <li>An <em>answer</em> is one solution or tour as a file gives it, right or wrong. Its <em>form</em> is the way in
 *       which it is written.
 *   <li>A <em>flaw</em> is damage to the text that keeps an answer from being read, such as the x in {@code 2 4 x 3}.
 *   <li>A <em>fault</em> is anything that the report lists as wrong: a flaw, a broken rule, or a duplicate or missing
 *       solution.
 * </ul>
 */
@NullMarked
package dev.boardwalk.application.model.check;

import org.jspecify.annotations.NullMarked;
