/** The screen that lists the player's best scores, and its entry in the home menu. */
@NullMarked
package dev.boardwalk.adapter.tui.scores;

import org.jspecify.annotations.NullMarked;
