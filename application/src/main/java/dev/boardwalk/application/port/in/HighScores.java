package dev.boardwalk.application.port.in;

import dev.boardwalk.application.model.play.BestScore;
import dev.boardwalk.application.model.play.Match;
import dev.boardwalk.application.text.Message;
import java.util.List;
import java.util.function.Consumer;

/**
 * Records and lists the best score for each kind and size of game. A failure to read or store the scores is reported to
 * {@code warnings}, and is never thrown.
 */
public interface HighScores {
    /** Records a game's score if the game was won or lost, and returns whether the score is the new best. */
    boolean record(Match match, Consumer<Message> warnings);

    /** The best scores, sorted by kind and then by size. */
    List<BestScore> load(Consumer<Message> warnings);
}
