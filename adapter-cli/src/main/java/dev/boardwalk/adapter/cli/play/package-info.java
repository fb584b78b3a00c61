/**
 * Writes a game while it is played on the command line.
 *
 * <ul>
 *   <li>A <em>writer</em> handles one format, text or JSON, for every type of game.
 *   <li>A <em>printer</em> tells the text writer how one type of game looks. A new game adds a printer.
 * </ul>
 */
@NullMarked
package dev.boardwalk.adapter.cli.play;

import org.jspecify.annotations.NullMarked;
