package dev.boardwalk.application.model.play;

import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.model.puzzle.Levels;
import dev.boardwalk.application.model.puzzle.Puzzle;
import dev.boardwalk.application.model.puzzle.PuzzleKind;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.deduction.Level;
import dev.boardwalk.domain.queens.QueensGame;
import dev.boardwalk.domain.queens.QueensProblem;
import java.util.Optional;

/** Defines the {@link GameKind}s of the queens game and of its puzzles, and starts matches of them. */
public final class QueensMatches {
    public static final GameKind CLASSIC = new GameKind("queens", Message.of("kind.queens"), QueensGame.class);

    private QueensMatches() {}

    public static Match onEmptyBoard(int size) {
        return Match.of(CLASSIC, QueensGame.start(Limit.QUEENS_GAME.check(size)));
    }

    public static Match ofPuzzle(Puzzle puzzle) {
        return Match.of(puzzleKind(puzzle.level().orElseThrow()), QueensGame.start(QueensProblem.of(puzzle.board())));
    }

    public static GameKind puzzleKind(Level level) {
        return new GameKind(
                Levels.code(level) + "-puzzle", Message.of("kind.puzzle", Levels.name(level)), QueensGame.class);
    }

    /** The level, if the kind is one of the puzzles. */
    public static Optional<Level> levelOf(GameKind kind) {
        return PuzzleKind.QUEENS.levels().stream()
                .filter(level -> puzzleKind(level).equals(kind))
                .findFirst();
    }
}
