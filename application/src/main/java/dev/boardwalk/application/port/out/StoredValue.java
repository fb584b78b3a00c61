package dev.boardwalk.application.port.out;

import dev.boardwalk.application.text.Message;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/**
 * One value that outlives a run, and that several running copies of Boardwalk may share. Its methods never throw. What
 * goes wrong is told to {@code warnings}, so that a failing disk stops no game.
 */
public interface StoredValue<T> {
    /** The value, or that of a first run if nothing can be read. */
    T load(Consumer<Message> warnings);

    /** Changes the value as it is now, with no other change in between. Returns whether it was stored. */
    boolean update(UnaryOperator<T> change, Consumer<Message> warnings);
}
