package dev.boardwalk.application.port.out;

import dev.boardwalk.application.model.play.Match;
import java.util.List;

/** Keeps the unfinished timed puzzles, the latest first. On a first run there are none. */
public interface SavedPuzzleStore extends StoredValue<List<Match>> {}
