/** Colours and glyphs, for what the terminal can show. */
@NullMarked
package dev.boardwalk.adapter.tui.look;

import org.jspecify.annotations.NullMarked;
