/** The screen that counts N-Queens solutions and knight's tours. */
@NullMarked
package dev.boardwalk.adapter.tui.count;

import org.jspecify.annotations.NullMarked;
