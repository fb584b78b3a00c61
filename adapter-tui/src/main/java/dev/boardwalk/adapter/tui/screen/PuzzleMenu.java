package dev.boardwalk.adapter.tui.screen;

import dev.boardwalk.application.model.puzzle.PackPlace;
import dev.boardwalk.application.model.puzzle.PuzzleType;
import dev.boardwalk.domain.deduction.Level;
import java.util.Optional;

/** Opens the screens on which a puzzle is chosen. It is an interface so that the game screen can lead back to them without depending on their package, which itself opens games. */
public interface PuzzleMenu {
    /** {@code size} is that of new puzzles, and {@code selected} the level whose line is selected at first. */
    void choose(PuzzleType type, int size, Optional<Level> selected);

    void openToday(PuzzleType type);

    /** Opens the puzzle that follows one of a pack. The last of all is followed by the first. */
    void openNextInPack(PuzzleType type, PackPlace previous);
}
