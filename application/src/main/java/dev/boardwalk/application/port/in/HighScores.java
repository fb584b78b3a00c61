package dev.boardwalk.application.port.in;

import dev.boardwalk.application.model.play.Match;
import dev.boardwalk.application.model.records.BestScore;
import dev.boardwalk.application.model.records.PuzzleRecords;
import dev.boardwalk.application.text.Message;
import java.time.LocalDate;
import java.util.List;
import java.util.function.Consumer;

/**
 * Records and lists a player's results: best scores, best times and daily puzzles. A failure to read or store them is
 * reported to {@code warnings}, and is never thrown.
 */
public interface HighScores {
    /** Records the result of a match that was won or lost, and returns whether it is a new best score in points. */
    boolean record(Match match, Consumer<Message> warnings);

    /** The best scores, sorted by kind and then by size. */
    List<BestScore> scores(Consumer<Message> warnings);

    PuzzleRecords times(Consumer<Message> warnings);

    /** Today by the user's calendar, up to which streaks are counted. */
    LocalDate today();
}
