package dev.boardwalk.application.play;

import dev.boardwalk.application.model.settings.Settings;
import dev.boardwalk.application.port.in.Preferences;
import dev.boardwalk.application.port.out.SettingsStore;
import dev.boardwalk.application.text.Message;
import jakarta.inject.Inject;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** Gives the front ends the user's settings, as the settings store keeps them. */
public final class StoredPreferences implements Preferences {
    private final SettingsStore store;

    @Inject
    public StoredPreferences(SettingsStore store) {
        this.store = store;
    }

    @Override
    public Settings load(Consumer<Message> warnings) {
        return store.load(warnings);
    }

    @Override
    public void change(UnaryOperator<Settings> change, Consumer<Message> warnings) {
        store.update(change, warnings);
    }
}
