/** The screen on which a puzzle of any type is chosen. It is then played on the screen that all games share. */
@NullMarked
package dev.boardwalk.adapter.tui.puzzle;

import org.jspecify.annotations.NullMarked;
