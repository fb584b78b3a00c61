/** The real terminal: taking it over and giving it back. */
@NullMarked
package dev.boardwalk.adapter.tui.terminal;

import org.jspecify.annotations.NullMarked;
