package dev.boardwalk.application.text.explain;

import dev.boardwalk.application.model.records.BestScore;
import dev.boardwalk.application.text.Messages;
import java.util.Locale;

/** Lays out the table of best scores, which both front ends show. */
public final class ScoreLines {
    private ScoreLines() {}

    /** Formats one row of the table. The game's name comes last, so that double-width Chinese text needs no padding. */
    public static String of(BestScore score, Messages messages) {
        return String.format(
                Locale.ROOT,
                "%5d  %s  %s  %5s  %s",
                score.points(),
                messages.say(score.won() ? "scores.won" : "scores.lost"),
                score.date(),
                score.dimensions(),
                messages.say(score.kind().name()));
    }
}
