package dev.boardwalk.application.port.out;

import dev.boardwalk.application.model.records.BestScore;
import java.util.List;

/** Keeps the best score of each kind and size of game. On a first run there are none. */
public interface ScoreStore extends StoredValue<List<BestScore>> {}
