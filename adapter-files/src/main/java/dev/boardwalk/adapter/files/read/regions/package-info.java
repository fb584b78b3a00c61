/**
 * Reads region boards from what people bring: grids of text, JSON, puzz.link addresses and screenshots. Start reading at
 * {@link RegionFileReader}.
 *
 * <p>Every reader first gives each square a <em>label</em>, such as a letter, a number or the number of a colour.
 * {@link LabelledGrid} then checks that the labels make a board.
 */
@NullMarked
package dev.boardwalk.adapter.files.read.regions;

import org.jspecify.annotations.NullMarked;
