package dev.boardwalk.application.play;

import dev.boardwalk.application.model.play.Match;
import dev.boardwalk.application.model.records.BestScore;
import dev.boardwalk.application.port.out.SavedGameStore;
import dev.boardwalk.application.port.out.ScoreStore;
import dev.boardwalk.application.port.out.StoredValue;
import dev.boardwalk.application.text.Message;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** A store on a broken disk. It works out each change and then fails to write it. */
class FailingStore<T> implements StoredValue<T> {
    static final Message UNREADABLE = Message.of("unreadable");
    static final Message UNWRITABLE = Message.of("unwritable");

    private final T fresh;

    FailingStore(T fresh) {
        this.fresh = fresh;
    }

    @Override
    public T load(Consumer<Message> warnings) {
        warnings.accept(UNREADABLE);
        return fresh;
    }

    @Override
    public boolean update(UnaryOperator<T> change, Consumer<Message> warnings) {
        T unused = change.apply(fresh);
        warnings.accept(UNWRITABLE);
        return false;
    }

    static final class Games extends FailingStore<List<Match>> implements SavedGameStore {
        Games() {
            super(List.of());
        }
    }

    static final class Scores extends FailingStore<List<BestScore>> implements ScoreStore {
        Scores() {
            super(List.of());
        }
    }
}
