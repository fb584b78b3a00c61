/**
 * Draws boards of queens and knight's tours as SVG pictures.
 *
 * <ul>
 *   <li>A <em>panel</em> is one board of queens with its caption.
 *   <li>A <em>sheet</em> is a page of solutions, and a <em>worksheet</em> is a page of puzzles to solve on paper.
 * </ul>
 */
@NullMarked
package dev.boardwalk.adapter.cli.svg;

import org.jspecify.annotations.NullMarked;
