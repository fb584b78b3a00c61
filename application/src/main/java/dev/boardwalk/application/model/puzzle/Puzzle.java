package dev.boardwalk.application.model.puzzle;

import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.deduction.Level;
import dev.boardwalk.domain.deduction.PuzzleBoard;
import java.time.LocalDate;
import java.util.Locale;
import java.util.Optional;

/**
 * A puzzle of any type that can be played.
 *
 * @param level its level, or nothing for a board that a user brought and that has several solutions
 * @param daily the day whose daily puzzle it is, if it is one
 * @param pack its place in a pack, if it has one
 */
public record Puzzle(
        PuzzleType type,
        PuzzleBoard board,
        Optional<Level> level,
        Optional<LocalDate> daily,
        Optional<PackPlace> pack) {
    public Puzzle(PuzzleType type, PuzzleBoard board, Optional<Level> level, Optional<LocalDate> daily) {
        this(type, board, level, daily, Optional.empty());
    }

    public Puzzle(PuzzleType type, PuzzleBoard board, Level level) {
        this(type, board, Optional.of(level), Optional.empty());
    }

    public String id() {
        return type.idOf(board);
    }

    /** What the puzzle teaches, if it is a lesson. */
    public Optional<Message> lesson() {
        return pack.flatMap(place -> Pack.at(type, place).entryAt(place).lesson())
                .map(rule -> Message.of(
                        "lesson." + rule.name().toLowerCase(Locale.ROOT).replace('_', '-')));
    }
}
