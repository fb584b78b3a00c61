/** What the checks of both puzzles share. */
@NullMarked
package dev.boardwalk.application.check.verdict;

import org.jspecify.annotations.NullMarked;
