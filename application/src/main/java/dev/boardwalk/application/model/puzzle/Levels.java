package dev.boardwalk.application.model.puzzle;

import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.deduction.Level;
import java.util.Locale;
import java.util.Optional;

/** Names the levels of puzzles. */
public final class Levels {
    private Levels() {}

    /** The level's name in options, stored files and JSON, which never changes. */
    public static String code(Level level) {
        return level.name().toLowerCase(Locale.ROOT);
    }

    public static Message name(Level level) {
        return Message.of("level." + code(level));
    }

    /** The name of a puzzle's level. A puzzle has none if it has several solutions, and the name then says so. */
    public static Message name(Optional<Level> level) {
        return level.map(Levels::name).orElse(Message.of("level.none"));
    }
}
