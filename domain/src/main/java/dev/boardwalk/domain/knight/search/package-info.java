/** Searches for tours with fixed ends or blocked squares, and proves that there are none. */
@NullMarked
package dev.boardwalk.domain.knight.search;

import org.jspecify.annotations.NullMarked;
