/** Reads a board of given queens and blocked squares, in each of its forms. */
@NullMarked
package dev.boardwalk.adapter.files.read.board;

import org.jspecify.annotations.NullMarked;
