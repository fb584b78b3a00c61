/** The layouts in which programs write solutions of N-Queens. */
@NullMarked
package dev.boardwalk.adapter.files.read.queens;

import org.jspecify.annotations.NullMarked;
