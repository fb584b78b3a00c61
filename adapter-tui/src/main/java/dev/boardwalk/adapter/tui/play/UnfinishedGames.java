package dev.boardwalk.adapter.tui.play;

import dev.boardwalk.adapter.tui.screen.ScreenHost;
import dev.boardwalk.application.model.play.Match;
import dev.boardwalk.application.port.in.SavedGames;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;

/**
 * Keeps the games that the player can resume. They are held in memory as well as stored, so that leaving a game loses
 * nothing even if the disk fails.
 */
@Singleton
public final class UnfinishedGames {
    private final ScreenHost host;
    private final SavedGames savedGames;
    private final List<Match> matches;

    @Inject
    public UnfinishedGames(ScreenHost host, SavedGames savedGames) {
        this.host = host;
        this.savedGames = savedGames;
        matches = new ArrayList<>(savedGames.load(host::showNotice));
    }

    /** Returns the games, the latest first. */
    public List<Match> all() {
        return List.copyOf(matches);
    }

    /** Keeps a game in place of its earlier position, or forgets it if it is over. */
    void replace(Match before, Match after) {
        matches.removeIf(saved -> saved.game().equals(before.game()));
        if (!after.isOver()) {
            matches.add(0, after);
        }
        host.save(() -> savedGames.save(before, after, host::showNotice));
    }
}
