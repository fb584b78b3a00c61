package dev.boardwalk.application.model.settings;

import dev.boardwalk.application.notation.Coords;
import dev.boardwalk.application.text.Language;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The user's choices in the full-screen UI. An empty language is taken from the locale, and empty coordinates mean each
 * puzzle's classic notation.
 *
 * @param shading whether attacked squares are shaded or crossed out. In the knight's game, it shows how many moves lead
 *     on from each legal jump
 */
public record Settings(
        Theme theme, boolean shading, boolean bell, Optional<Language> language, Optional<Coords> coords) {
    public static final Settings DEFAULT = new Settings(Theme.DARK, false, true, Optional.empty(), Optional.empty());

    public enum Theme {
        DARK,
        LIGHT,
        CONTRAST
    }

    /**
     * Lists the choices for a setting that can be automatic: first the empty value, which means that, then the rest.
     */
    public static <T> List<Optional<T>> withAuto(T[] values) {
        return Stream.concat(
                        Stream.of(Optional.<T>empty()), Arrays.stream(values).map(Optional::of))
                .toList();
    }

    public Settings withTheme(Theme other) {
        return new Settings(other, shading, bell, language, coords);
    }

    public Settings withShading(boolean on) {
        return new Settings(theme, on, bell, language, coords);
    }

    public Settings withBell(boolean on) {
        return new Settings(theme, shading, on, language, coords);
    }

    public Settings withLanguage(Optional<Language> other) {
        return new Settings(theme, shading, bell, other, coords);
    }

    public Settings withCoords(Optional<Coords> other) {
        return new Settings(theme, shading, bell, language, other);
    }
}
