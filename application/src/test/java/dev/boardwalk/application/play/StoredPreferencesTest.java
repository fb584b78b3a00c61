package dev.boardwalk.application.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.boardwalk.application.model.settings.Settings;
import dev.boardwalk.application.port.in.Preferences;
import dev.boardwalk.application.port.out.SettingsStore;
import dev.boardwalk.application.testing.MemoryStores;
import dev.boardwalk.application.text.Message;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class StoredPreferencesTest {
    private final List<Message> warnings = new ArrayList<>();

    @Test
    void aChangeKeepsWhatAnotherRunningCopyChanged() {
        SettingsStore store = new MemoryStores().settings();
        Preferences one = new StoredPreferences(store);
        Preferences other = new StoredPreferences(store);
        assertThat(one.load(warnings::add)).isEqualTo(Settings.DEFAULT);

        other.change(settings -> settings.withBell(false), warnings::add);
        one.change(settings -> settings.withShading(true), warnings::add);

        assertThat(one.load(warnings::add))
                .isEqualTo(Settings.DEFAULT.withBell(false).withShading(true));
    }

    @Test
    void aFailingStoreWarnsAndGivesTheDefaults() {
        Preferences preferences = new StoredPreferences(new FailingStore.UserSettings());

        preferences.change(settings -> settings.withBell(false), warnings::add);

        assertThat(preferences.load(warnings::add)).isEqualTo(Settings.DEFAULT);
        assertThat(warnings).containsExactly(FailingStore.UNWRITABLE, FailingStore.UNREADABLE);
    }
}
