/** The home screen: the menu, and the size of the board. */
@NullMarked
package dev.boardwalk.adapter.tui.home;

import org.jspecify.annotations.NullMarked;
