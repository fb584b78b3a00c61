package dev.boardwalk.adapter.tui;

import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.input.KeyType;
import dev.boardwalk.adapter.tui.look.Glyph;
import dev.boardwalk.adapter.tui.look.StyleRole;
import dev.boardwalk.adapter.tui.widget.Canvas;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Writes the names of keys in the footer and the help, so that a click on a name presses its key.
 *
 * <p>For example, "PgUp PgDn" is two names that can be clicked separately, and "^N" stands for Ctrl-N.
 */
final class KeyNames {
    /** A name is a word such as "Enter", a control key such as "^N", a range such as "0-9", or one character. */
    private static final Pattern NAME = Pattern.compile("[A-Z][A-Za-z]+|\\^[A-Z]|\\w-\\w|.");

    private static final Map<String, Glyph> ARROWS =
            Map.of("←", Glyph.LEFT, "→", Glyph.RIGHT, "↑", Glyph.UP, "↓", Glyph.DOWN);
    private static final Map<String, KeyType> SPECIAL_KEYS = Map.ofEntries(
            Map.entry("←", KeyType.ArrowLeft),
            Map.entry("→", KeyType.ArrowRight),
            Map.entry("↑", KeyType.ArrowUp),
            Map.entry("↓", KeyType.ArrowDown),
            Map.entry("Enter", KeyType.Enter),
            Map.entry("Esc", KeyType.Escape),
            Map.entry("Tab", KeyType.Tab),
            Map.entry("Del", KeyType.Delete),
            Map.entry("Home", KeyType.Home),
            Map.entry("End", KeyType.End),
            Map.entry("PgUp", KeyType.PageUp),
            Map.entry("PgDn", KeyType.PageDown));

    private final Consumer<KeyStroke> press;

    KeyNames(Consumer<KeyStroke> press) {
        this.press = press;
    }

    /** Writes the names at the left of an area. A click on the rest of the area presses the last of the keys. */
    void write(Canvas area, String names, StyleRole role) {
        Optional<Runnable> last = Optional.empty();
        int x = 0;
        for (String name : NAME.matcher(names).results().map(MatchResult::group).toList()) {
            String shown = ARROWS.containsKey(name) ? area.look().glyph(ARROWS.get(name)) : name;
            Optional<Runnable> action = keyNamed(name).map(key -> () -> press.accept(key));
            action.ifPresent(area.part(x, 0, shown.length(), 1)::onClick);
            x = area.write(x, 0, shown, role);
            last = action.isPresent() ? action : last;
        }
        last.ifPresent(area::onClick);
    }

    /** A range, and the space between two names, stand for no key. */
    private static Optional<KeyStroke> keyNamed(String name) {
        if (SPECIAL_KEYS.containsKey(name)) {
            return Optional.of(new KeyStroke(SPECIAL_KEYS.get(name)));
        }
        if (name.equals("Space")) {
            return Optional.of(new KeyStroke(' ', false, false));
        }
        if (name.startsWith("^")) {
            return Optional.of(new KeyStroke(Character.toLowerCase(name.charAt(1)), true, false));
        }
        return name.length() == 1 && !name.isBlank()
                ? Optional.of(new KeyStroke(name.charAt(0), false, false))
                : Optional.empty();
    }
}
