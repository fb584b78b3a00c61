/** Squares and boards, which both puzzles share. */
@NullMarked
package dev.boardwalk.domain.board;

import org.jspecify.annotations.NullMarked;
