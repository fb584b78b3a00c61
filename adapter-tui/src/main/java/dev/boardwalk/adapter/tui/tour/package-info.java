/** The screen that finds, shows and replays a knight's tour, and its entry in the home menu. */
@NullMarked
package dev.boardwalk.adapter.tui.tour;

import org.jspecify.annotations.NullMarked;
