/** The screen that pages through the solutions of N-Queens. */
@NullMarked
package dev.boardwalk.adapter.tui.solutions;

import org.jspecify.annotations.NullMarked;
