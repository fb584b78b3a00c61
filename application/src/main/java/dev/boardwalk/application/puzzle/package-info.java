/** The use cases of both kinds of puzzle: making them, solving them, hints, saved puzzles and best times. */
@NullMarked
package dev.boardwalk.application.puzzle;

import org.jspecify.annotations.NullMarked;
