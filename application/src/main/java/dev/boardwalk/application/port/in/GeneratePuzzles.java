package dev.boardwalk.application.port.in;

import dev.boardwalk.application.model.puzzle.Puzzle;
import dev.boardwalk.domain.deduction.Level;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;

/** Makes queens puzzles that have exactly one solution. */
public interface GeneratePuzzles {
    /** Passes on up to the requested number of different puzzles, and returns false if the time ran out first. */
    boolean make(Request request, Consumer<Puzzle> puzzles);

    record Request(int size, Level level, int count, OptionalLong seed, Optional<Duration> timeout) {}
}
