package dev.boardwalk.application.port.out;

import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.game.Game;
import java.time.LocalDate;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** Keeps what outlives a run. It never fails: what goes wrong is told to {@code notes}, and play goes on. */
public interface Storage {
    /** The latest first. */
    StoredValue<List<SavedGame>> games();

    StoredValue<List<BestScore>> scores();

    StoredValue<Settings> settings();

    /** One stored value, which several running copies may share. */
    interface StoredValue<T> {
        /** The value, or a fresh one if there is none that can be read. */
        T load(Consumer<Message> notes);

        /** Changes the value as it is now, with no other change in between. Returns whether it was stored. */
        boolean update(UnaryOperator<T> change, Consumer<Message> notes);
    }

    /** A game in progress. */
    record SavedGame(GameKind kind, Game game) {}

    record BestScore(GameKind kind, Dimensions dimensions, long points, boolean won, LocalDate date) {}
}
