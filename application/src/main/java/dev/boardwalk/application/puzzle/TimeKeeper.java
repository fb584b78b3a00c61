package dev.boardwalk.application.puzzle;

import dev.boardwalk.application.model.puzzle.PuzzleInPlay;
import dev.boardwalk.application.model.puzzle.PuzzleRecords;
import dev.boardwalk.application.port.in.PuzzleTimes;
import dev.boardwalk.application.port.out.PuzzleRecordStore;
import dev.boardwalk.application.text.Message;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.time.Clock;
import java.time.LocalDate;
import java.util.function.Consumer;

/** Adds each solved puzzle to the stored records. */
public final class TimeKeeper implements PuzzleTimes {
    private final PuzzleRecordStore store;
    private final Provider<Clock> clock;

    @Inject
    public TimeKeeper(PuzzleRecordStore store, Provider<Clock> clock) {
        this.store = store;
        this.clock = clock;
    }

    @Override
    public PuzzleRecords load(Consumer<Message> warnings) {
        return store.load(warnings);
    }

    @Override
    public void record(PuzzleInPlay solved, Consumer<Message> warnings) {
        store.update(records -> records.with(solved), warnings);
    }

    @Override
    public LocalDate today() {
        return LocalDate.now(clock.get());
    }
}
