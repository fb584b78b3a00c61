package dev.boardwalk.application.play;

import dev.boardwalk.application.model.Plugin;
import dev.boardwalk.application.model.play.GameKinds;
import dev.boardwalk.application.model.play.Match;
import jakarta.inject.Inject;
import java.util.List;

/** Holds the {@link GameRules} of every registered game, and finds those that apply to a match. */
public final class GameCatalog {
    private final List<GameRules<?>> rules;

    /** The order of the list decides the order of the games in the table of scores. */
    @Inject
    public GameCatalog(List<GameRules<?>> rules) {
        this.rules = List.copyOf(rules);
    }

    public GameKinds kinds() {
        return new GameKinds(
                rules.stream().flatMap(game -> game.kinds().stream()).toList());
    }

    GameRules<?> rulesOf(Match match) {
        return Plugin.find(rules, match.game().board().getClass());
    }
}
