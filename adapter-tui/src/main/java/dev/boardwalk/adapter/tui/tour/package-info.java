/** The screen that finds and shows a knight's tour. */
@NullMarked
package dev.boardwalk.adapter.tui.tour;

import org.jspecify.annotations.NullMarked;
