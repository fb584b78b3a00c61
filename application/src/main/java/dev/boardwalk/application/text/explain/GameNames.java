package dev.boardwalk.application.text.explain;

import dev.boardwalk.application.model.play.BestScore;
import dev.boardwalk.application.model.play.GameKind;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Messages;
import dev.boardwalk.domain.queens.puzzle.Level;
import java.util.Locale;

/** The names of the kinds of game. */
public final class GameNames {
    private GameNames() {}

    public static Message of(Level level) {
        return Message.of("level." + level.name().toLowerCase(Locale.ROOT));
    }

    /** A row of the table of best scores. The name comes last, so that Chinese needs no padding. */
    public static String scoreLine(BestScore score, Messages messages) {
        return String.format(
                Locale.ROOT,
                "%5d  %s  %s  %5s  %s",
                score.points(),
                messages.say(score.won() ? "scores.won" : "scores.lost"),
                score.date(),
                score.dimensions(),
                messages.say(of(score.kind())));
    }

    public static Message of(GameKind kind) {
        return kind.level()
                .map(level -> Message.of("kind.puzzle", of(level)))
                .orElse(Message.of("kind." + kind.code()));
    }
}
