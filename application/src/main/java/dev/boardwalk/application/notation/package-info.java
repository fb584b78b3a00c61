/**
 * Reads and writes the text by which people name squares ({@code c5} or {@code 3,4}), board sizes ({@code 5x6}) and
 * puzzles ({@code 8-ro-ckpmc}). A puzzle's <em>classic</em> notation is the one that it uses unless the user chooses
 * another: column and row from 1 for queens, and row and column from 0 for the knight.
 */
@NullMarked
package dev.boardwalk.application.notation;

import org.jspecify.annotations.NullMarked;
