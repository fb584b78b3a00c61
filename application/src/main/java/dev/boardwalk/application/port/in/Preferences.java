package dev.boardwalk.application.port.in;

import dev.boardwalk.application.model.settings.Settings;
import dev.boardwalk.application.text.Message;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** The user's settings. Trouble with storing them goes to {@code warnings}, and stops nothing. */
public interface Preferences {
    Settings load(Consumer<Message> warnings);

    /** Applies a change to the stored settings, so that what another running copy has changed stays. */
    void change(UnaryOperator<Settings> change, Consumer<Message> warnings);
}
