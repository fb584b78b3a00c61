/**
 * Opens the terminal that the UI runs in, and restores it afterwards. A <em>source</em> supplies one kind of terminal:
 * the process's own Unix terminal (a <em>tty</em>), a desktop window, or an invisible one.
 */
@NullMarked
package dev.boardwalk.adapter.tui.terminal;

import org.jspecify.annotations.NullMarked;
