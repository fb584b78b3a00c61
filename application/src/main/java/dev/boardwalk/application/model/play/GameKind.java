package dev.boardwalk.application.model.play;

import dev.boardwalk.domain.queens.puzzle.Level;
import java.util.Arrays;
import java.util.Optional;

/** What is played. Best scores are kept for each kind and size. */
public enum GameKind {
    QUEENS("queens"),
    EASY_PUZZLE("easy-puzzle"),
    MEDIUM_PUZZLE("medium-puzzle"),
    HARD_PUZZLE("hard-puzzle"),
    KNIGHT("knight");

    private final String code;

    GameKind(String code) {
        this.code = code;
    }

    public static GameKind of(Level level) {
        return switch (level) {
            case EASY -> EASY_PUZZLE;
            case MEDIUM -> MEDIUM_PUZZLE;
            case HARD -> HARD_PUZZLE;
        };
    }

    /** Its name in files and in JSON, which never changes. */
    public String code() {
        return code;
    }

    public Optional<Level> level() {
        return Arrays.stream(Level.values()).filter(level -> of(level) == this).findFirst();
    }
}
