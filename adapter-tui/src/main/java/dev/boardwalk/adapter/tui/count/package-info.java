/** The screen that counts N-Queens solutions and knight's tours, and its entry in the home menu. */
@NullMarked
package dev.boardwalk.adapter.tui.count;

import org.jspecify.annotations.NullMarked;
