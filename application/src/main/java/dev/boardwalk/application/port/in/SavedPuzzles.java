package dev.boardwalk.application.port.in;

import dev.boardwalk.application.model.puzzle.PuzzleInPlay;
import dev.boardwalk.application.text.Message;
import java.util.List;
import java.util.function.Consumer;

/** Saves and loads unfinished puzzles. A failure is reported to {@code warnings}, and is never thrown. */
public interface SavedPuzzles {
    /** The unfinished puzzles, the latest first. */
    List<PuzzleInPlay> load(Consumer<Message> warnings);

    /** Saves a puzzle in place of the one with its ID. All others stay. */
    void save(PuzzleInPlay puzzle, Consumer<Message> warnings);

    void forget(String id, Consumer<Message> warnings);
}
