/**
 * Decides the colours and symbols that the UI draws with, to suit the theme and the terminal.
 *
 * <ul>
 *   <li>A <em>role</em> says what a piece of text is for. A <em>look</em> turns it into a <em>style</em>, with real
 *       colours.
 *   <li>A <em>glyph</em> is a symbol of one character, such as ♛.
 *   <li>A <em>sprite</em> is a larger picture of a piece or a number, made of several characters.
 *   <li>A <em>half block</em> is ▀ or ▄. It splits a character cell into two pixels, one above the other.
 * </ul>
 */
@NullMarked
package dev.boardwalk.adapter.tui.look;

import org.jspecify.annotations.NullMarked;
