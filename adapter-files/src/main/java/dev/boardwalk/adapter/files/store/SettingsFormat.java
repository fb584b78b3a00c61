package dev.boardwalk.adapter.files.store;

import dev.boardwalk.application.model.settings.Settings;
import dev.boardwalk.application.notation.Coords;
import dev.boardwalk.application.text.Language;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** The settings, by their names in lower case. */
final class SettingsFormat implements JsonFile.Format<Settings> {
    @Override
    public Settings fresh() {
        return Settings.USUAL;
    }

    @Override
    public Settings read(Fields file) {
        return new Settings(
                file.choice("theme", List.of(Settings.Theme.values()), theme -> name(Optional.of(theme))),
                file.flag("shading"),
                file.flag("bell"),
                file.choice("language", Settings.withAuto(Language.values()), SettingsFormat::name),
                file.choice("coords", Settings.withAuto(Coords.values()), SettingsFormat::name));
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
