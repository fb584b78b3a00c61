package dev.boardwalk.adapter.files.store;

import dev.boardwalk.application.model.settings.Settings;
import dev.boardwalk.application.notation.Coords;
import dev.boardwalk.application.port.out.SettingsStore;
import dev.boardwalk.application.text.Language;
import jakarta.inject.Inject;
import java.util.Locale;
import java.util.Optional;

/** The settings in {@code settings.json}. A choice is stored as its name in lower case, or as {@code auto} if it is left open. */
public final class SettingsFile extends JsonFile<Settings, SettingsFile.Content> implements SettingsStore {
    private static final int FORMAT = 1;

    record Content(int format, String theme, Boolean shading, Boolean bell, String language, String coords) {
        Content {
            StoredFields.requireAll(shading, bell);
        }
    }

    @Inject
    public SettingsFile(StoreFolder folder) {
        super(folder.settings(), FORMAT, Content.class);
    }

    @Override
    Settings initialValue() {
        return Settings.DEFAULT;
    }

    @Override
    Settings toValue(Content content) {
        return new Settings(
                choice(content.theme(), Settings.Theme.values()).orElseThrow(IllegalArgumentException::new),
                content.shading(),
                content.bell(),
                choice(content.language(), Language.values()),
                choice(content.coords(), Coords.values()));
    }

    @Override
    Content toContent(Settings settings) {
        return new Content(
                FORMAT,
                name(Optional.of(settings.theme())),
                settings.shading(),
                settings.bell(),
                name(settings.language()),
                name(settings.coords()));
    }

    private static <E extends Enum<E>> Optional<E> choice(String name, E[] values) {
        return Settings.withAuto(values).stream()
                .filter(choice -> name(choice).equals(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("There is no choice " + name));
    }

    private static String name(Optional<? extends Enum<?>> choice) {
        return choice.map(chosen -> chosen.name().toLowerCase(Locale.ROOT)).orElse("auto");
    }
}
