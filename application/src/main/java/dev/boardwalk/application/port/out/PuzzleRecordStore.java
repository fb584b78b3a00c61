package dev.boardwalk.application.port.out;

import dev.boardwalk.application.model.records.PuzzleRecords;

/** Keeps the best times and daily results. On a first run there are none. */
public interface PuzzleRecordStore extends StoredValue<PuzzleRecords> {}
