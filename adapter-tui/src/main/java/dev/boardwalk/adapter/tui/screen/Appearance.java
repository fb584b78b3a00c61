package dev.boardwalk.adapter.tui.screen;

import dev.boardwalk.adapter.tui.look.Glyph;
import dev.boardwalk.adapter.tui.look.Look;
import dev.boardwalk.application.notation.Coords;
import dev.boardwalk.application.text.Messages;
import jakarta.inject.Inject;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.Collectors;

/** Gives screens the language, colours, symbols and square notation to draw with, from the current settings. */
public final class Appearance {
    private static final String MESSAGES = "dev.boardwalk.adapter.tui.messages";

    private final CurrentSettings settings;
    private final LaunchOptions launch;

    @Inject
    public Appearance(CurrentSettings settings, LaunchOptions launch) {
        this.settings = settings;
        this.launch = launch;
    }

    public Messages messages() {
        return new Messages(settings.get().language().orElse(launch.language()), MESSAGES);
    }

    public Look look() {
        return new Look(settings.get().theme(), launch.depth(), launch.ascii());
    }

    /** Returns how the user wants squares to be named, or nothing if each puzzle uses its own notation. */
    public Optional<Coords> coords() {
        return settings.get().coords();
    }

    public String say(String key, Object... arguments) {
        return messages().say(key, arguments);
    }

    public String glyphs(Glyph... glyphs) {
        return Arrays.stream(glyphs).map(look()::glyph).collect(Collectors.joining());
    }
}
