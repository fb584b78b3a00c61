/** The screen on which the settings are changed. */
@NullMarked
package dev.boardwalk.adapter.tui.settings;

import org.jspecify.annotations.NullMarked;
