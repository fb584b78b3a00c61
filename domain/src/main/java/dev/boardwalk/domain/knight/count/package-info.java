/** Counts tours by dynamic programming over a frontier that sweeps the board. */
@NullMarked
package dev.boardwalk.domain.knight.count;

import org.jspecify.annotations.NullMarked;
