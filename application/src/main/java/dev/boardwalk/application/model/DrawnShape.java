package dev.boardwalk.application.model;

import dev.boardwalk.domain.knight.TourProblem;

/**
 * A knight's board as it was read from a file.
 *
 * @param neededAChoice whether the file could also be meant otherwise, so that the user should see the board
 */
public record DrawnShape(TourProblem problem, boolean neededAChoice) {}
