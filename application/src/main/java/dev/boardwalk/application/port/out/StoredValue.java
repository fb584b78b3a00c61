package dev.boardwalk.application.port.out;

import dev.boardwalk.application.text.Message;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/**
 * One value that is kept between runs, and that several running copies of Boardwalk may share. Its methods never throw.
 * They report failures to {@code warnings} instead, so that a failing disk stops no game.
 */
public interface StoredValue<T> {
    /** Returns the stored value. If nothing can be read, it returns the value that a first run starts with. */
    T load(Consumer<Message> warnings);

    /** Reads, changes and stores the value, with no other change in between. Returns whether it was stored. */
    boolean update(UnaryOperator<T> change, Consumer<Message> warnings);
}
