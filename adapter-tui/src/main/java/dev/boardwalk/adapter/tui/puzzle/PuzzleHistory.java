package dev.boardwalk.adapter.tui.puzzle;

import dev.boardwalk.adapter.tui.screen.ScreenHost;
import dev.boardwalk.application.model.puzzle.PuzzleInPlay;
import dev.boardwalk.application.model.puzzle.PuzzleRecords;
import dev.boardwalk.application.port.in.PuzzleTimes;
import dev.boardwalk.application.port.in.SavedPuzzles;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Keeps the unfinished puzzles and the records of the solved ones. They are held in memory as well as stored, so that
 * leaving a puzzle loses nothing even if the disk fails.
 */
@Singleton
public final class PuzzleHistory {
    private final ScreenHost host;
    private final SavedPuzzles saved;
    private final PuzzleTimes times;
    private final List<PuzzleInPlay> unfinished;
    private Optional<PuzzleRecords> records = Optional.empty();

    @Inject
    public PuzzleHistory(ScreenHost host, SavedPuzzles saved, PuzzleTimes times) {
        this.host = host;
        this.saved = saved;
        this.times = times;
        unfinished = new ArrayList<>(saved.load(host::showNotice));
    }

    /** Returns the unfinished puzzles, the latest first. */
    public List<PuzzleInPlay> unfinished() {
        return List.copyOf(unfinished);
    }

    /** The records are loaded when they are first needed, so that the home screen opens sooner. */
    public PuzzleRecords records() {
        records = records.or(() -> Optional.of(times.load(host::showNotice)));
        return records.orElseThrow();
    }

    LocalDate today() {
        return times.today();
    }

    void save(PuzzleInPlay puzzle) {
        unfinished.removeIf(other -> other.puzzle().id().equals(puzzle.puzzle().id()));
        unfinished.add(0, puzzle);
        host.save(() -> saved.save(puzzle, host::showNotice));
    }

    /** Records the time first, so that a crash before the puzzle is forgotten loses no result. */
    void finish(PuzzleInPlay solved) {
        records = Optional.of(records().with(solved));
        host.save(() -> times.record(solved, host::showNotice));
        forget(solved.puzzle().id());
    }

    void forget(String id) {
        unfinished.removeIf(other -> other.puzzle().id().equals(id));
        host.save(() -> saved.forget(id, host::showNotice));
    }
}
