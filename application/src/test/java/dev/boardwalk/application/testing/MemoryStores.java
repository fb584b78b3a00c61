package dev.boardwalk.application.testing;

import dev.boardwalk.application.model.play.Match;
import dev.boardwalk.application.model.records.BestScore;
import dev.boardwalk.application.model.records.PuzzleRecords;
import dev.boardwalk.application.model.settings.Settings;
import dev.boardwalk.application.port.out.PuzzleRecordStore;
import dev.boardwalk.application.port.out.SavedGameStore;
import dev.boardwalk.application.port.out.SavedPuzzleStore;
import dev.boardwalk.application.port.out.ScoreStore;
import dev.boardwalk.application.port.out.SettingsStore;
import dev.boardwalk.application.port.out.StoredValue;
import dev.boardwalk.application.text.Message;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** The stores, in memory, for the tests of any module. They last as long as this object. */
public record MemoryStores(
        SavedGameStore games,
        ScoreStore scores,
        SettingsStore settings,
        SavedPuzzleStore puzzles,
        PuzzleRecordStore times) {
    public MemoryStores() {
        this(new MemoryGames(), new MemoryScores(), new MemorySettings());
    }

    public MemoryStores(SavedGameStore games, ScoreStore scores, SettingsStore settings) {
        this(games, scores, settings, new MemoryPuzzles(), new MemoryTimes());
    }

    private static class MemoryValue<T> implements StoredValue<T> {
        private T value;

        MemoryValue(T fresh) {
            value = fresh;
        }

        @Override
        public synchronized T load(Consumer<Message> warnings) {
            return value;
        }

        @Override
        public synchronized boolean update(UnaryOperator<T> change, Consumer<Message> warnings) {
            value = change.apply(value);
            return true;
        }
    }

    private static final class MemoryGames extends MemoryValue<List<Match>> implements SavedGameStore {
        MemoryGames() {
            super(List.of());
        }
    }

    private static final class MemoryScores extends MemoryValue<List<BestScore>> implements ScoreStore {
        MemoryScores() {
            super(List.of());
        }
    }

    private static final class MemoryPuzzles extends MemoryValue<List<Match>> implements SavedPuzzleStore {
        MemoryPuzzles() {
            super(List.of());
        }
    }

    private static final class MemoryTimes extends MemoryValue<PuzzleRecords> implements PuzzleRecordStore {
        MemoryTimes() {
            super(PuzzleRecords.NONE);
        }
    }

    private static final class MemorySettings extends MemoryValue<Settings> implements SettingsStore {
        MemorySettings() {
            super(Settings.DEFAULT);
        }
    }
}
