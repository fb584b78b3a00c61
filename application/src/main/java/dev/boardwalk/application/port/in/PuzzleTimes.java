package dev.boardwalk.application.port.in;

import dev.boardwalk.application.model.puzzle.PuzzleInPlay;
import dev.boardwalk.application.model.puzzle.PuzzleRecords;
import dev.boardwalk.application.text.Message;
import java.time.LocalDate;
import java.util.function.Consumer;

/** Keeps the best times and daily results. A failure is reported to {@code warnings}, and is never thrown. */
public interface PuzzleTimes {
    PuzzleRecords load(Consumer<Message> warnings);

    void record(PuzzleInPlay solved, Consumer<Message> warnings);

    /** Today by the user's calendar, up to which streaks are counted. */
    LocalDate today();
}
