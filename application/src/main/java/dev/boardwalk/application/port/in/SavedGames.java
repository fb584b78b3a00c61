package dev.boardwalk.application.port.in;

import dev.boardwalk.application.model.play.Match;
import dev.boardwalk.application.text.Message;
import java.util.List;
import java.util.function.Consumer;

/**
 * Saves and loads unfinished games and puzzles, so that a player can go on with them later. A failure to read or store them is
 * reported to {@code warnings}, and is never thrown.
 */
public interface SavedGames {
    /** The unfinished games for points and then the timed puzzles, each with the latest first. */
    List<Match> load(Consumer<Message> warnings);

    /** Saves a game in place of its earlier position, or forgets it if it is over. All other games stay. */
    void save(Match before, Match after, Consumer<Message> warnings);
}
