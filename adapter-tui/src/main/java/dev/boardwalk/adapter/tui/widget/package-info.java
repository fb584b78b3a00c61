/** The parts that screens are made of. */
@NullMarked
package dev.boardwalk.adapter.tui.widget;

import org.jspecify.annotations.NullMarked;
