/**
 * The screens on which a puzzle of either kind is chosen and played. Play is free: marks cost nothing, and the clock is
 * the only score. Start reading at {@link PuzzleView}.
 */
@NullMarked
package dev.boardwalk.adapter.tui.puzzle;

import org.jspecify.annotations.NullMarked;
