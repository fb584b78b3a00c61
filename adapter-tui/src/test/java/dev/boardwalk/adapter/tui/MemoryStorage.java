package dev.boardwalk.adapter.tui;

import dev.boardwalk.application.model.play.BestScore;
import dev.boardwalk.application.model.play.SavedGame;
import dev.boardwalk.application.model.settings.Settings;
import dev.boardwalk.application.port.out.Storage;
import dev.boardwalk.application.port.out.StoredValue;
import dev.boardwalk.application.text.Message;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** Storage that lasts as long as the test. */
record MemoryStorage(
        StoredValue<List<SavedGame>> games, StoredValue<List<BestScore>> scores, StoredValue<Settings> settings)
        implements Storage {
    MemoryStorage() {
        this(shelf(List.of()), shelf(List.of()), shelf(Settings.USUAL));
    }

    private static <T> StoredValue<T> shelf(T fresh) {
        AtomicReference<T> value = new AtomicReference<>(fresh);
        return new StoredValue<>() {
            @Override
            public T load(Consumer<Message> notes) {
                return value.get();
            }

            @Override
            public boolean update(UnaryOperator<T> change, Consumer<Message> notes) {
                value.updateAndGet(change);
                return true;
            }
        };
    }
}
