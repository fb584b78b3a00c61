/** The screens on which searches are watched. */
@NullMarked
package dev.boardwalk.adapter.tui.watch;

import org.jspecify.annotations.NullMarked;
