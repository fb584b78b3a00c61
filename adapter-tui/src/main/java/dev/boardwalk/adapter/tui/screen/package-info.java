/** One class a screen. */
@NullMarked
package dev.boardwalk.adapter.tui.screen;

import org.jspecify.annotations.NullMarked;
