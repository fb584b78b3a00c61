package dev.boardwalk.application.testing;

import dev.boardwalk.application.model.play.BestScore;
import dev.boardwalk.application.model.play.SavedGame;
import dev.boardwalk.application.model.settings.Settings;
import dev.boardwalk.application.port.out.SavedGameStore;
import dev.boardwalk.application.port.out.ScoreStore;
import dev.boardwalk.application.port.out.SettingsStore;
import dev.boardwalk.application.port.out.StoredValue;
import dev.boardwalk.application.text.Message;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** The three stores, in memory, for the tests of any module. They last as long as this object. */
public record MemoryStores(SavedGameStore games, ScoreStore scores, SettingsStore settings) {
    public MemoryStores() {
        this(new MemoryGames(), new MemoryScores(), new MemorySettings());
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

    private static final class MemoryGames extends MemoryValue<List<SavedGame>> implements SavedGameStore {
        MemoryGames() {
            super(List.of());
        }
    }

    private static final class MemoryScores extends MemoryValue<List<BestScore>> implements ScoreStore {
        MemoryScores() {
            super(List.of());
        }
    }

    private static final class MemorySettings extends MemoryValue<Settings> implements SettingsStore {
        MemorySettings() {
            super(Settings.DEFAULT);
        }
    }
}
