package dev.boardwalk.application.model.puzzle;

import dev.boardwalk.domain.game.Marks;

/**
 * A puzzle that a user has brought to play.
 *
 * @param marks the queens and crosses of a game in progress, if the file showed one
 * @param boards how many boards the file had, of which this is the first
 */
public record BroughtPuzzle(Puzzle puzzle, Marks marks, long boards) {}
