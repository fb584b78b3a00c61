/**
 * Reads answers to N-Queens. Start reading at {@link QueensFile}. Each {@link QueensForm} is one way of writing an
 * answer, and these all give the same one:
 *
 * <pre>
 * columns   2 4 1 3
 * packed    2413
 * squares   b4 d3 a2 c1
 * FEN       1Q2/3Q/Q3/2Q1
 * grid      .Q.. and three more rows below it
 * </pre>
 *
 * <ul>
 *   <li>A form's <em>sample</em> is those of the file's first lines that look like that form. N and the other
 *       properties of the file are inferred from the samples.
 *   <li>The <em>main form</em> is the one that most of the file's start is written in. It also claims doubtful lines,
 *       as damaged answers. The other forms take only what is plainly theirs.
 *   <li>The <em>base</em> is the number of the first row or column, 0 or 1.
 * </ul>
 *
 * <p>{@link dev.boardwalk.adapter.files.read.text} defines label, body, remark and gap.
 */
@NullMarked
package dev.boardwalk.adapter.files.read.queens;

import org.jspecify.annotations.NullMarked;
