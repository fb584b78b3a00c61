/** What every screen is and gets: the interface that it implements, its host, and the language and look in force. */
@NullMarked
package dev.boardwalk.adapter.tui.screen;

import org.jspecify.annotations.NullMarked;
