package dev.boardwalk.application.port.in;

import dev.boardwalk.application.model.play.BestScore;
import dev.boardwalk.application.model.play.Match;
import dev.boardwalk.application.model.settings.Settings;
import dev.boardwalk.application.text.Message;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** Games in progress, best scores and settings. Trouble with storing them goes to {@code notes}, and stops nothing. */
public interface Keeping {
    /** The unfinished games, the latest first. */
    List<Match> savedGames(Consumer<Message> notes);

    /** Saves a game in place of what it was before, or forgets that if it is over. Other games, as of another copy, stay. */
    void save(Match before, Match match, Consumer<Message> notes);

    /** Enters a game that was won or lost, and returns whether it is the new best of its kind and size. */
    boolean recordScore(Match match, Consumer<Message> notes);

    /** In the order of their kinds and sizes. */
    List<BestScore> scores(Consumer<Message> notes);

    Settings settings(Consumer<Message> notes);

    void changeSettings(UnaryOperator<Settings> change, Consumer<Message> notes);
}
