package dev.boardwalk.adapter.files.store;

import dev.boardwalk.application.model.settings.Settings;
import dev.boardwalk.application.notation.Coords;
import dev.boardwalk.application.port.out.SettingsStore;
import dev.boardwalk.application.text.Language;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** The settings, by their names in lower case. */
public final class SettingsFile extends JsonFile<Settings> implements SettingsStore {
    private static final int FORMAT = 1;

    public SettingsFile(Path folder) {
        super(folder.resolve("settings.json"), FORMAT);
    }

    @Override
    public Settings fresh() {
        return Settings.DEFAULT;
    }

    @Override
    public Settings read(Fields file) {
        return new Settings(
                file.choice("theme", List.of(Settings.Theme.values()), theme -> name(Optional.of(theme))),
                file.flag("shading"),
                file.flag("bell"),
                file.choice("language", Settings.withAuto(Language.values()), SettingsFile::name),
                file.choice("coords", Settings.withAuto(Coords.values()), SettingsFile::name));
    }

    @Override
    public Map<String, Object> write(Settings settings) {
        return Fields.of(
                "theme", name(Optional.of(settings.theme())),
                "shading", settings.shading(),
                "bell", settings.bell(),
                "language", name(settings.language()),
                "coords", name(settings.coords()));
    }

    private static String name(Optional<? extends Enum<?>> choice) {
        return choice.map(chosen -> chosen.name().toLowerCase(Locale.ROOT)).orElse("auto");
    }
}
