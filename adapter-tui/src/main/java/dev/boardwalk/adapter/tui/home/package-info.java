/** The home screen, and the settings. */
@NullMarked
package dev.boardwalk.adapter.tui.home;

import org.jspecify.annotations.NullMarked;
