/** Makes queens puzzles: boards with given queens and blocked squares that have exactly one solution. */
@NullMarked
package dev.boardwalk.domain.queens.puzzle;

import org.jspecify.annotations.NullMarked;
