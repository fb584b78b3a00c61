package dev.boardwalk.application.model.play;

import dev.boardwalk.domain.queens.QueensProblem;
import dev.boardwalk.domain.queens.puzzle.Level;

public record Puzzle(String id, QueensProblem problem, Level level) {}
