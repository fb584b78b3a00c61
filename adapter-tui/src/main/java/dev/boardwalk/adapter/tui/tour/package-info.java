/** The screen that finds, shows and replays a knight's tour. */
@NullMarked
package dev.boardwalk.adapter.tui.tour;

import org.jspecify.annotations.NullMarked;
