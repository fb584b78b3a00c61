package dev.boardwalk.application.port.in;

import dev.boardwalk.application.model.play.Puzzle;
import dev.boardwalk.domain.queens.puzzle.Level;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;

/** Making queens puzzles that have exactly one solution. */
public interface GeneratePuzzles {
    /** Hands over up to {@code count} different puzzles, and returns whether the time sufficed. */
    boolean make(Request request, Consumer<Puzzle> puzzles);

    record Request(int size, Level level, int count, OptionalLong seed, Optional<Duration> timeout) {}
}
