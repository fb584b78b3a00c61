package dev.boardwalk.application.port.in;

import dev.boardwalk.application.model.settings.Settings;
import dev.boardwalk.application.text.Message;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/**
 * Loads and changes the user's settings. A failure to read or store them is reported to {@code warnings}, and is never
 * thrown.
 */
public interface Preferences {
    Settings load(Consumer<Message> warnings);

    /** Applies a change to the settings as they are stored now, so that changes by another running copy are kept. */
    void change(UnaryOperator<Settings> change, Consumer<Message> warnings);
}
