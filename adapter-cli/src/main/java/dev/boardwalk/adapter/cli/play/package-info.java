/** Writes a game as it is played a line at a time: as text, with one printer for each type of game, or as JSON. */
@NullMarked
package dev.boardwalk.adapter.cli.play;

import org.jspecify.annotations.NullMarked;
