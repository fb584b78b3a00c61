package dev.boardwalk.application.model.play;

import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.model.puzzle.Puzzle;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.deduction.Level;
import dev.boardwalk.domain.queens.QueensGame;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** Defines the {@link GameKind}s of the queens game and of its puzzles, and starts matches of them. */
public final class QueensMatches {
    public static final GameKind CLASSIC = new GameKind("queens", Message.of("kind.queens"), QueensGame.class);

    private QueensMatches() {}

    public static Match onEmptyBoard(int size) {
        return Match.of(CLASSIC, QueensGame.start(Limit.QUEENS_GAME.check(size)));
    }

    public static Match ofPuzzle(Puzzle puzzle) {
        return Match.of(puzzleKind(puzzle.level()), QueensGame.start(puzzle.problem()));
    }

    public static GameKind puzzleKind(Level level) {
        String code = switch (level) {
            case EASY -> "easy-puzzle";
            case MEDIUM -> "medium-puzzle";
            case HARD -> "hard-puzzle";
            case EXPERT -> throw new IllegalArgumentException("Queens puzzles have three levels");
        };
        return new GameKind(code, Message.of("kind.puzzle", levelName(level)), QueensGame.class);
    }

    /** The level, if the kind is one of the puzzles. */
    public static Optional<Level> levelOf(GameKind kind) {
        return Stream.of(Level.values())
                .filter(level -> puzzleKind(level).equals(kind))
                .findFirst();
    }

    public static Message levelName(Level level) {
        return Message.of("level." + level.name().toLowerCase(Locale.ROOT));
    }
}
