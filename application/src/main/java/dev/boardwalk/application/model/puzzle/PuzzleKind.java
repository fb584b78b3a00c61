package dev.boardwalk.application.model.puzzle;

import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.deduction.Level;
import dev.boardwalk.domain.deduction.PuzzleBoard;
import java.util.List;
import java.util.Locale;

/** The two kinds of puzzle, with the sizes and levels in which each is made. */
public enum PuzzleKind {
    QUEENS(Limit.QUEENS_GAME, List.of(Level.EASY, Level.MEDIUM, Level.HARD)),
    REGIONS(Limit.REGIONS_MADE, List.of(Level.values()));

    private final Limit sizes;

    @SuppressWarnings("ImmutableEnumChecker") // List.of makes an immutable list.
    private final List<Level> levels;

    PuzzleKind(Limit sizes, List<Level> levels) {
        this.sizes = sizes;
        this.levels = levels;
    }

    public static PuzzleKind of(PuzzleBoard board) {
        return board.hasRegions() ? REGIONS : QUEENS;
    }

    public Limit sizes() {
        return sizes;
    }

    public List<Level> levels() {
        return levels;
    }

    /** Its name in commands, stored files and JSON, which never changes. */
    public String code() {
        return name().toLowerCase(Locale.ROOT);
    }

    public Message title() {
        return Message.of("puzzle.title." + code());
    }

    public Message rules() {
        return Message.of("puzzle.rules." + code());
    }
}
