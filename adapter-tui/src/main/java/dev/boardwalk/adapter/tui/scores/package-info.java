/** The screen of best scores. */
@NullMarked
package dev.boardwalk.adapter.tui.scores;

import org.jspecify.annotations.NullMarked;
