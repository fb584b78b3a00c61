/** The screens that show solutions, tours and counts. */
@NullMarked
package dev.boardwalk.adapter.tui.browse;

import org.jspecify.annotations.NullMarked;
