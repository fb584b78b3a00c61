package dev.boardwalk.application.testing;

import dev.boardwalk.application.Deadlines;
import dev.boardwalk.application.model.play.Match;
import dev.boardwalk.application.model.puzzle.Puzzle;
import dev.boardwalk.application.model.puzzle.PuzzleType;
import dev.boardwalk.application.model.puzzle.PuzzleTypes;
import dev.boardwalk.application.play.GameCatalog;
import dev.boardwalk.application.play.KnightRules;
import dev.boardwalk.application.play.PuzzleRules;
import dev.boardwalk.application.play.QueensRules;
import dev.boardwalk.application.play.Referee;
import dev.boardwalk.application.port.in.PlayGame;
import dev.boardwalk.application.port.out.Ticker;
import dev.boardwalk.application.puzzle.QueensPuzzles;
import dev.boardwalk.application.puzzle.RegionPuzzles;
import dev.boardwalk.domain.deduction.Level;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import org.slf4j.helpers.NOPLoggerFactory;

/** The games and puzzles that the product has, for tests that do not build the injector. */
public final class StandardGames {

    public static final PuzzleType QUEENS = new QueensPuzzles();
    public static final PuzzleType REGIONS = new RegionPuzzles.OneStar();
    public static final PuzzleTypes TYPES =
            new PuzzleTypes(List.of(QUEENS, REGIONS, new RegionPuzzles.TwoStars(), new RegionPuzzles.ThreeStars()));

    public static final GameCatalog CATALOG =
            new GameCatalog(List.of(new QueensRules(TYPES), new PuzzleRules(TYPES), new KnightRules()));

    private StandardGames() {}

    public static PlayGame referee(Ticker ticker, Clock clock) {
        return new Referee(CATALOG, new Deadlines(ticker), () -> clock, new NOPLoggerFactory());
    }

    /** A referee for whom time stands still. */
    public static PlayGame referee() {
        return referee(() -> 0, Clock.fixed(Instant.EPOCH, ZoneOffset.UTC));
    }

    /** A timed match of the puzzle with this ID, which is taken to be easy. */
    public static Match timed(String id) {
        PuzzleType type = TYPES.ofId(id);
        return referee().startTimed(new Puzzle(type, type.boardOf(id), Level.EASY));
    }
}
