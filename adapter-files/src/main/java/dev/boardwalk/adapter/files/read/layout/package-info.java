/**
 * Learns how one file is laid out from the way its lines repeat, and rewrites them in a plain way that the forms can read.
 * Start reading at {@link PlainLines}. No rule here knows a word of any language, and none asks whether an answer is right.
 *
 * <p>A line's <em>template</em> is its text without its numbers. {@code queen 1 in column 5} and {@code queen 2 in column 3}
 * share one, and the numbers that differ between such lines are their data. These two become {@code (1,5)} and {@code (2,3)}.
 */
@NullMarked
package dev.boardwalk.adapter.files.read.layout;

import org.jspecify.annotations.NullMarked;
