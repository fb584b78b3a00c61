package dev.boardwalk.application.port.in;

import dev.boardwalk.application.model.play.Match;
import dev.boardwalk.application.text.Message;
import java.util.List;
import java.util.function.Consumer;

/** The games that were left unfinished. Trouble with storing them goes to {@code warnings}, and stops nothing. */
public interface SavedGames {
    /** The unfinished games, the latest first. */
    List<Match> load(Consumer<Message> warnings);

    /** Saves a game in place of its earlier position, or forgets it if it is over. All other games stay. */
    void save(Match before, Match after, Consumer<Message> warnings);
}
