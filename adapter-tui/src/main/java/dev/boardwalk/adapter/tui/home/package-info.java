/** The home screen, where the user picks a board size and opens the other screens from a menu. */
@NullMarked
package dev.boardwalk.adapter.tui.home;

import org.jspecify.annotations.NullMarked;
