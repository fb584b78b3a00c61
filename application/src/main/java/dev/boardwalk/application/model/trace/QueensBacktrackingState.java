package dev.boardwalk.application.model.trace;

import dev.boardwalk.domain.queens.QueensTree;

/** What the backtracking for queens has to show: its stack, and which columns and diagonals are taken. */
public record QueensBacktrackingState(BacktrackingStack stack, QueensTree.Flags flags) {}
