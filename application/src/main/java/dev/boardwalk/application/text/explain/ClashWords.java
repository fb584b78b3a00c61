package dev.boardwalk.application.text.explain;

import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.board.Clash;
import dev.boardwalk.domain.game.GameBoard;

/** Puts the clash of two queens into words. */
public final class ClashWords {
    private ClashWords() {}

    /** Names the rule that is broken, as in "The queens on a1 and a5 share a column". */
    public static Message brokenRule(GameBoard board, Clash clash) {
        int allowed = board.piecesNeeded() / board.dimensions().rows();
        String suffix = allowed > 1 ? "-full" : "";
        String key = switch (clash.cause()) {
            case ROW -> "clash.row" + suffix;
            case COLUMN -> "clash.column" + suffix;
            case REGION -> "clash.region" + suffix;
            case FALLING_DIAGONAL, RISING_DIAGONAL -> "clash.diagonal";
            case TOUCHING -> "clash.touching";
        };
        return Message.of(key, clash.attacker(), clash.victim(), allowed);
    }

    /** Says which queen attacks which, and along what line. The clash must be on a line. */
    public static Message attack(Clash clash) {
        return Message.of("game.conflict", clash.attacker(), clash.victim(), sharedLine(clash));
    }

    public static Message sharedLine(Clash clash) {
        return switch (clash.cause()) {
            case ROW -> Message.of("line.row", new Message.Row(clash.victim().row()));
            case COLUMN ->
                Message.of("line.column", new Message.Column(clash.victim().col()));
            case FALLING_DIAGONAL -> Message.of("line.falling");
            case RISING_DIAGONAL -> Message.of("line.rising");
            case TOUCHING, REGION -> throw new IllegalArgumentException(clash + " is on no line");
        };
    }
}
