/**
 * Reads the files that users bring: answers to check, and boards to complete. Other people's programs print these
 * files, so they follow no fixed format, and the readers must infer how each is written. This package finds the files,
 * {@code text} turns their bytes into lines of data, {@code layout} rewrites those plainly, and {@code queens}, {@code knight} and {@code board} interpret
 * those lines.
 *
 * <ul>
 *   <li>An <em>answer</em> is one placement of queens, or one tour, as a file gives it. It may be right or wrong.
 *   <li>A <em>form</em> is one way of writing an answer down, such as a list of columns or a drawn grid.
 *   <li><em>Decoration</em> is whatever else a program prints: titles, prompts, borders and totals. It is skipped.
 *   <li>A <em>damaged</em> answer is text that was meant as an answer but cannot be read as one, such as
 *       {@code 3 1 x 2}. Its <em>flaw</em> is the reason why. It is reported and never skipped, or a wrong file would
 *       pass.
 * </ul>
 *
 * <p>Most of the heuristics in these packages tell decoration from a damaged answer.
 */
@NullMarked
package dev.boardwalk.adapter.files.read;

import org.jspecify.annotations.NullMarked;
