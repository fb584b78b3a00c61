/** Counting solutions of N-Queens by joining partial boards. */
@NullMarked
package dev.boardwalk.domain.queens.count;

import org.jspecify.annotations.NullMarked;
