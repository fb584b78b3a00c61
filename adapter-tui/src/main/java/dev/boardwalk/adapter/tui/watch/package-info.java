/**
 * The screens on which a search is watched step by step. All single searches share one screen, {@link WatchView}.
 *
 * <ul>
 *   <li>A <em>snapshot</em> is a copy of a search's state, which can be drawn while the search goes on.
 *   <li>A <em>display</em> draws the snapshots of one kind of search. A new kind of search adds one.
 *   <li>A <em>push</em> puts a square on a backtracking search's stack, and a <em>pop</em> takes it off again.
 *   <li>The <em>race</em> runs two or three searches side by side. Each is a <em>contender</em>, and has a <em>lane</em>.
 * </ul>
 */
@NullMarked
package dev.boardwalk.adapter.tui.watch;

import org.jspecify.annotations.NullMarked;
