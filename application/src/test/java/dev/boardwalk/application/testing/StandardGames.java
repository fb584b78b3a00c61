package dev.boardwalk.application.testing;

import dev.boardwalk.application.play.GameCatalog;
import dev.boardwalk.application.play.KnightRules;
import dev.boardwalk.application.play.QueensRules;
import dev.boardwalk.application.play.RegionRules;
import java.util.List;

/** The games that the product has, for tests that do not build the injector. */
public final class StandardGames {
    public static final GameCatalog CATALOG =
            new GameCatalog(List.of(new QueensRules(), new RegionRules(), new KnightRules()));

    private StandardGames() {}
}
