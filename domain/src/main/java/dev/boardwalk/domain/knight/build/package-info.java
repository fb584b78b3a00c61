/** Constructs a tour of any rectangle in linear time, out of small blocks. */
@NullMarked
package dev.boardwalk.domain.knight.build;

import org.jspecify.annotations.NullMarked;
