package dev.boardwalk.application.model.records;

import dev.boardwalk.application.model.puzzle.PuzzleType;
import dev.boardwalk.domain.deduction.Level;
import java.time.Duration;
import java.time.LocalDate;

/**
 * The first solve of one day's puzzle. The date is the puzzle's, even if it was finished after midnight.
 *
 * @param isLate whether it was begun after its day, so that it does not count for the streak
 */
public record DailyResult(
        PuzzleType type, LocalDate date, Level level, int size, Duration time, boolean hinted, boolean isLate) {}
