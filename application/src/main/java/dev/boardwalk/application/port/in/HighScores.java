package dev.boardwalk.application.port.in;

import dev.boardwalk.application.model.play.BestScore;
import dev.boardwalk.application.model.play.Match;
import dev.boardwalk.application.text.Message;
import java.util.List;
import java.util.function.Consumer;

/** The best score of each kind and size of game. Trouble with storing them goes to {@code warnings}, and stops nothing. */
public interface HighScores {
    /** Enters a game if it was won or lost, and returns whether its score is the new best. */
    boolean record(Match match, Consumer<Message> warnings);

    /** The best scores, sorted by kind and then by size. */
    List<BestScore> load(Consumer<Message> warnings);
}
