package dev.boardwalk.adapter.tui.screen;

import dev.boardwalk.application.model.puzzle.PuzzleKind;
import dev.boardwalk.domain.deduction.Level;
import java.util.Optional;

/** Opens the screen on which a puzzle is chosen. */
@FunctionalInterface
public interface PuzzleMenu {
    /** {@code size} is that of new puzzles, and {@code selected} the level whose line is selected at first. */
    void choose(PuzzleKind kind, int size, Optional<Level> selected);
}
