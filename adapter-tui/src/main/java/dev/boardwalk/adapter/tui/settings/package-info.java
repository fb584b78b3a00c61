/** The screen on which the settings are changed, and its entry in the home menu. */
@NullMarked
package dev.boardwalk.adapter.tui.settings;

import org.jspecify.annotations.NullMarked;
