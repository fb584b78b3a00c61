package dev.boardwalk.adapter.tui.screen;

import dev.boardwalk.application.model.settings.Settings;
import dev.boardwalk.application.port.in.Preferences;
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
    private final Preferences preferences;
    private Settings settings;

    @Inject
    public CurrentSettings(ScreenHost host, Preferences preferences, LaunchOptions launch) {
        this.host = host;
        this.preferences = preferences;
        Settings stored = preferences.load(host::showNotice);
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
        host.save(() -> preferences.change(change, host::showNotice));
    }
}
