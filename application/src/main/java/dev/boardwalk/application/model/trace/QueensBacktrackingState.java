package dev.boardwalk.application.model.trace;

import dev.boardwalk.domain.queens.QueensTree;

/**
 * The state of the backtracking for queens at one moment, for display: its stack, and which columns and diagonals are
 * taken.
 */
public record QueensBacktrackingState(BacktrackingStack stack, QueensTree.Flags flags) {}
