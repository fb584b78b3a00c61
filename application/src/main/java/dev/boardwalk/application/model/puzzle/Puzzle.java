package dev.boardwalk.application.model.puzzle;

import dev.boardwalk.domain.deduction.Level;
import dev.boardwalk.domain.queens.QueensProblem;

/** A queens puzzle that has exactly one solution, with its level of difficulty and the ID by which users share it. */
public record Puzzle(String id, QueensProblem problem, Level level) {}
