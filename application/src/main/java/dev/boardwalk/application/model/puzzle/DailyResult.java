package dev.boardwalk.application.model.puzzle;

import dev.boardwalk.domain.deduction.Level;
import java.time.Duration;
import java.time.LocalDate;

/** The first solve of one day's puzzle. The date is the puzzle's, even if it was finished after midnight. */
public record DailyResult(PuzzleKind kind, LocalDate date, Level level, int size, Duration time, boolean hinted) {}
