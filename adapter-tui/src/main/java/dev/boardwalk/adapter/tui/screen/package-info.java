/**
 * What all screens share: the interface that they implement, and the services that they use.
 *
 * <ul>
 *   <li>A <em>view</em> is one screen. It draws itself and handles keys.
 *   <li>The <em>host</em> is the UI around a view. It opens and closes screens, and runs background jobs.
 *   <li>An <em>entry</em> is a line of the home menu, which opens a view.
 * </ul>
 */
@NullMarked
package dev.boardwalk.adapter.tui.screen;

import org.jspecify.annotations.NullMarked;
