package dev.boardwalk.application.port.out;

import dev.boardwalk.application.model.play.Match;
import java.util.List;

/** Keeps the unfinished games for points, the latest first. On a first run there are none. */
public interface SavedGameStore extends StoredValue<List<Match>> {}
