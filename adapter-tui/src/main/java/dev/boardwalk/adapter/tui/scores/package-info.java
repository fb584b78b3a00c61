/** The screen that lists the player's best scores. */
@NullMarked
package dev.boardwalk.adapter.tui.scores;

import org.jspecify.annotations.NullMarked;
