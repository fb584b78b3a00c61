package dev.boardwalk.application.port.in;

import dev.boardwalk.application.model.puzzle.Puzzle;
import dev.boardwalk.application.model.puzzle.PuzzleKind;
import dev.boardwalk.domain.deduction.Level;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;

/** Makes puzzles that have exactly one solution. */
public interface GeneratePuzzles {
    /** The size of the daily puzzle, unless the user asks for another. */
    int DAILY_SIZE = 8;

    /** The level of the daily puzzle, unless the user asks for another. */
    Level DAILY_LEVEL = Level.MEDIUM;

    /** Passes on up to the requested number of different puzzles, and returns false if the time ran out first. */
    boolean make(Request request, Consumer<Puzzle> puzzles);

    /** Today's puzzle by the user's calendar. It is the same for everyone who has this version. */
    Puzzle daily(PuzzleKind kind, int size, Level level);

    record Request(PuzzleKind kind, int size, Level level, int count, OptionalLong seed, Optional<Duration> timeout) {}
}
