/** The screen on which the knight's first square is chosen, before a game or a search. */
@NullMarked
package dev.boardwalk.adapter.tui.start;

import org.jspecify.annotations.NullMarked;
