package dev.boardwalk.application.port.out;

import dev.boardwalk.application.text.Message;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** One stored value, which several running copies may share. */
public interface StoredValue<T> {
    /** The value, or a fresh one if there is none that can be read. */
    T load(Consumer<Message> notes);

    /** Changes the value as it is now, with no other change in between. Returns whether it was stored. */
    boolean update(UnaryOperator<T> change, Consumer<Message> notes);
}
