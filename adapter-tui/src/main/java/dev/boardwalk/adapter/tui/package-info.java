/** The full-screen UI: its event loop, and the frame around every screen. */
@NullMarked
package dev.boardwalk.adapter.tui;

import org.jspecify.annotations.NullMarked;
