package dev.boardwalk.application.text.explain;

import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.queens.Conflict;

/** Describes one queen's attack on another as a message, which names the row, column or diagonal that they share. */
public final class ConflictWords {
    private ConflictWords() {}

    public static Message of(Conflict conflict) {
        return Message.of("game.conflict", conflict.attacker(), conflict.victim(), sharedLine(conflict));
    }

    public static Message sharedLine(Conflict conflict) {
        return switch (conflict.line()) {
            case ROW -> Message.of("line.row", new Message.Row(conflict.victim().row()));
            case COLUMN ->
                Message.of("line.column", new Message.Column(conflict.victim().col()));
            case FALLING_DIAGONAL -> Message.of("line.falling");
            case RISING_DIAGONAL -> Message.of("line.rising");
        };
    }
}
