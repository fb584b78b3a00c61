package dev.boardwalk.adapter.tui.screen;

import dev.boardwalk.adapter.tui.look.Glyph;
import dev.boardwalk.adapter.tui.look.Look;
import dev.boardwalk.application.model.play.Match;
import dev.boardwalk.application.model.settings.Settings;
import dev.boardwalk.application.notation.Coords;
import dev.boardwalk.application.text.Messages;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** What every screen is made with: the UI around it, the use cases, and the user's settings and games. */
public final class Context {
    private static final String MESSAGES = "dev.boardwalk.adapter.tui.messages";

    private final ScreenHost host;
    private final UseCases useCases;
    private final LaunchOptions launch;
    /** The latest first. They are held here too, so that leaving a game loses nothing even if the disk fails. */
    private final List<Match> games;

    private Settings settings;

    public Context(ScreenHost host, UseCases useCases, LaunchOptions launch) {
        this.host = host;
        this.useCases = useCases;
        this.launch = launch;
        games = new ArrayList<>(useCases.savedGames().load(host::showNotice));
        Settings stored = useCases.preferences().load(host::showNotice);
        settings = stored.withCoords(launch.coords().or(stored::coords))
                .withLanguage(launch.languageChosen() ? Optional.of(launch.language()) : stored.language());
    }

    public ScreenHost host() {
        return host;
    }

    public UseCases useCases() {
        return useCases;
    }

    public Settings settings() {
        return settings;
    }

    public void change(UnaryOperator<Settings> change) {
        settings = change.apply(settings);
        host.save(() -> useCases.preferences().change(change, host::showNotice));
    }

    public List<Match> games() {
        return List.copyOf(games);
    }

    public void save(Match before, Match match) {
        games.removeIf(saved -> saved.game().equals(before.game()));
        if (!match.isOver()) {
            games.add(0, match);
        }
        host.save(() -> useCases.savedGames().save(before, match, host::showNotice));
    }

    public Messages messages() {
        return new Messages(settings.language().orElse(launch.language()), MESSAGES);
    }

    public Look look() {
        return new Look(settings.theme(), launch.depth(), launch.ascii());
    }

    public Optional<Coords> coords() {
        return settings.coords();
    }

    public String say(String key, Object... arguments) {
        return messages().say(key, arguments);
    }

    public String glyphs(Glyph... glyphs) {
        return Arrays.stream(glyphs).map(look()::glyph).collect(Collectors.joining());
    }

    public String arrows() {
        return glyphs(Glyph.LEFT, Glyph.DOWN, Glyph.UP, Glyph.RIGHT);
    }
}
