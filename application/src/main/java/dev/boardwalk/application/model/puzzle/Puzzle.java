package dev.boardwalk.application.model.puzzle;

import dev.boardwalk.domain.deduction.Level;
import dev.boardwalk.domain.deduction.PuzzleBoard;
import java.time.LocalDate;
import java.util.Optional;

/**
 * A puzzle of either kind that can be played.
 *
 * @param id spells out the board, so that users can share it
 * @param level its level, or nothing for a board that a user brought and that has several solutions
 * @param daily the day whose daily puzzle it is, if it is one
 */
public record Puzzle(String id, PuzzleBoard board, Optional<Level> level, Optional<LocalDate> daily) {
    public Puzzle(String id, PuzzleBoard board, Level level) {
        this(id, board, Optional.of(level), Optional.empty());
    }

    public PuzzleKind kind() {
        return PuzzleKind.of(board);
    }
}
