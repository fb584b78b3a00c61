/**
 * The full-screen terminal UI, built on the Lanterna library. This package holds the event loop and the stack of open
 * screens. The screens and their parts are in the packages below. Start reading at {@link Tui}.
 *
 * <ul>
 *   <li>The <em>UI thread</em> runs the event loop, which handles keys and draws. Slow work runs as a background job.
 *   <li>The <em>chrome</em> is what surrounds every screen: the title bar, and the footer that lists the keys.
 *   <li>A <em>notice</em> is a message that covers the top of the screen until the next key.
 * </ul>
 */
@NullMarked
package dev.boardwalk.adapter.tui;

import org.jspecify.annotations.NullMarked;
