package dev.boardwalk.application.model.play;

import dev.boardwalk.application.model.puzzle.Levels;
import dev.boardwalk.application.model.puzzle.Puzzle;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.deduction.Level;
import dev.boardwalk.domain.regions.RegionBoard;
import dev.boardwalk.domain.regions.RegionGame;
import java.util.List;
import java.util.Optional;

/** Defines the {@link GameKind}s of region puzzles that are played for points, and starts matches of them. */
public final class RegionMatches {
    private RegionMatches() {}

    public static Match of(Puzzle puzzle) {
        return Match.of(kind(puzzle.level()), new RegionGame(RegionBoard.of(puzzle.board()), List.of(), 0, 0));
    }

    /** A board with several solutions has no level, and a kind of its own. */
    public static GameKind kind(Optional<Level> level) {
        return new GameKind(
                level.map(Levels::code).orElse("ungraded") + "-regions",
                Message.of("kind.regions", Levels.name(level)),
                RegionGame.class);
    }
}
