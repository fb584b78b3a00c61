/** The two types of puzzle, queens and regions, and the use cases that make and solve puzzles of any type. */
@NullMarked
package dev.boardwalk.application.puzzle;

import org.jspecify.annotations.NullMarked;
