/** The screens on which games are played. */
@NullMarked
package dev.boardwalk.adapter.tui.play;

import org.jspecify.annotations.NullMarked;
