/** The screen that counts solutions and tours. */
@NullMarked
package dev.boardwalk.adapter.tui.count;

import org.jspecify.annotations.NullMarked;
