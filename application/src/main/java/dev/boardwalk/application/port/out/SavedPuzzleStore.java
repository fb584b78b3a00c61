package dev.boardwalk.application.port.out;

import dev.boardwalk.application.model.puzzle.PuzzleInPlay;
import java.util.List;

/** Keeps the unfinished puzzles, the latest first. On a first run there are none. */
public interface SavedPuzzleStore extends StoredValue<List<PuzzleInPlay>> {}
