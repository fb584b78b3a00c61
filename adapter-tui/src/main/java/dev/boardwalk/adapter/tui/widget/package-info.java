/**
 * The parts that screens are made of, such as boards, menus and input lines.
 *
 * <ul>
 *   <li>A <em>canvas</em> is a rectangle of the screen. Its x counts characters, and its y counts lines.
 *   <li>A <em>cell</em> describes what one square of a board shows.
 *   <li>A <em>seam</em> is a line that two rows of squares share: its upper half has one's colour, its lower half the
 *       other's.
 * </ul>
 */
@NullMarked
package dev.boardwalk.adapter.tui.widget;

import org.jspecify.annotations.NullMarked;
