package dev.boardwalk.application.model.records;

import dev.boardwalk.application.model.puzzle.PuzzleType;
import dev.boardwalk.domain.deduction.Level;
import java.time.Duration;

/** How many puzzles of one type, level and size were solved, with hints or without, and the shortest time. */
public record BestTime(PuzzleType type, Level level, int size, boolean hinted, int solved, Duration best) {
    boolean isInSameRowAs(BestTime other) {
        return type.equals(other.type) && level == other.level && size == other.size && hinted == other.hinted;
    }
}
