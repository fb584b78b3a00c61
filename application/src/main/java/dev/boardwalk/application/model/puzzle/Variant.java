package dev.boardwalk.application.model.puzzle;

/**
 * The variant of a puzzle that a user means, such as the region puzzle with two stars. A board that does not state its own
 * gets this one.
 *
 * @param isChosen whether the user has named it, so that a board which states another is a contradiction
 */
public record Variant(PuzzleType type, boolean isChosen) {}
