/** The rules of the knight's tour and its textbook solver. */
@NullMarked
package dev.boardwalk.domain.knight;

import org.jspecify.annotations.NullMarked;
