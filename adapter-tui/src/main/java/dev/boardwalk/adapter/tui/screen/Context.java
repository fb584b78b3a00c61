package dev.boardwalk.adapter.tui.screen;

import dev.boardwalk.adapter.tui.look.Glyph;
import dev.boardwalk.adapter.tui.look.Look;
import dev.boardwalk.application.notation.Coords;
import dev.boardwalk.application.text.Messages;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.Collectors;

/** What every screen is made with. */
public record Context(Host host, UseCases useCases, Messages messages, Look look, Optional<Coords> coords) {
    String say(String key, Object... arguments) {
        return messages.say(key, arguments);
    }

    String glyphs(Glyph... glyphs) {
        return Arrays.stream(glyphs).map(look::glyph).collect(Collectors.joining());
    }

    String arrows() {
        return glyphs(Glyph.LEFT, Glyph.DOWN, Glyph.UP, Glyph.RIGHT);
    }
}
