package dev.boardwalk.application.play;

import dev.boardwalk.application.model.Plugin;
import dev.boardwalk.application.model.play.GameKinds;
import dev.boardwalk.application.model.play.Match;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Set;

/** The rules of all the games that are registered. */
public final class GameCatalog {
    private final List<GameRules<?>> rules;

    /** The set's order is that of the table of scores. */
    @Inject
    public GameCatalog(Set<GameRules<?>> rules) {
        this.rules = List.copyOf(rules);
    }

    public GameKinds kinds() {
        return new GameKinds(
                rules.stream().flatMap(game -> game.kinds().stream()).toList());
    }

    GameRules<?> rulesOf(Match match) {
        return Plugin.find(rules, match.kind().gameClass());
    }
}
