/**
 * Turns a file's bytes into lines of data, without their labels, borders and headers. Start reading at
 * {@link DataLineReader}. It takes lines from {@link TextLines}, which puts them in lower case, so every pattern that
 * is matched against them is in lower case too.
 *
 * <ul>
 *   <li>A line's <em>label</em> is the text before its data, and its <em>body</em> is the rest. The line
 *       {@code No. 3: 2 4 1 3} has the label {@code no. 3:} and the body {@code 2 4 1 3}.
 *   <li>A label is <em>numbered</em> if it counts answers or steps, as that one does. Any other label, such as
 *       {@code Enter n:} or {@code Total:}, is a <em>remark</em>. What follows a remark is less likely to be an answer.
 *   <li>A <em>gap</em> is a blank line, or a break between JSON values. It often separates two answers.
 *   <li>A <em>token</em> is a piece of a body between separators, such as one number or one square.
 *   <li>An <em>axis</em> is the numbering of a drawn board's columns or rows, such as {@code 1 2 3 4}.
 *   <li>An <em>echo</em> is a program's input that shows in its output, such as the board's size {@code 3 4}.
 * </ul>
 */
@NullMarked
package dev.boardwalk.adapter.files.read.text;

import org.jspecify.annotations.NullMarked;
