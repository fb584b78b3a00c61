package dev.boardwalk.application.model.puzzle;

import dev.boardwalk.domain.deduction.Level;
import java.time.Duration;

/** How many puzzles of one kind, level and size were solved, with hints or without, and the shortest time. */
public record BestTime(PuzzleKind kind, Level level, int size, boolean hinted, int solved, Duration best) {
    boolean isInSameRowAs(BestTime other) {
        return kind == other.kind && level == other.level && size == other.size && hinted == other.hinted;
    }
}
