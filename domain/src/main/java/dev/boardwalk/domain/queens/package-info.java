/** The rules of N-Queens, its game and its textbook solver. */
@NullMarked
package dev.boardwalk.domain.queens;

import org.jspecify.annotations.NullMarked;
