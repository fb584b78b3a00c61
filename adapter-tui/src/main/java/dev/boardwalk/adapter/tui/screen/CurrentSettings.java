package dev.boardwalk.adapter.tui.screen;

import dev.boardwalk.application.model.settings.Settings;
import dev.boardwalk.application.port.out.SettingsStore;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * Holds the settings while the UI runs. They begin as the stored settings, overridden by any options on the command
 * line. A change takes effect at once, and is also stored.
 */
@Singleton
public final class CurrentSettings {
    private final ScreenHost host;
    private final SettingsStore store;
    private Settings settings;

    @Inject
    public CurrentSettings(ScreenHost host, SettingsStore store, LaunchOptions launch) {
        this.host = host;
        this.store = store;
        Settings stored = store.load(host::showNotice);
        settings = stored.withCoords(launch.coords().or(stored::coords))
                .withLanguage(launch.languageChosen() ? Optional.of(launch.language()) : stored.language());
    }

    public Settings get() {
        return settings;
    }

    public void toggleShading() {
        boolean on = !settings.shading();
        change(old -> old.withShading(on));
    }

    public void change(UnaryOperator<Settings> change) {
        settings = change.apply(settings);
        host.save(() -> store.update(change, host::showNotice));
    }
}
