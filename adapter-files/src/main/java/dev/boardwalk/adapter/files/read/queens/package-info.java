/** Reads answers to N-Queens, in each of their forms. */
@NullMarked
package dev.boardwalk.adapter.files.read.queens;

import org.jspecify.annotations.NullMarked;
