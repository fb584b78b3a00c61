package dev.boardwalk.application.model.puzzle;

import dev.boardwalk.domain.deduction.Level;

/** What a puzzle that is to be made must be like. */
public record SizeAndLevel(int size, Level level) {}
