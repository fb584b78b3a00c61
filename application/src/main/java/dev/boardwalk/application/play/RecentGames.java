package dev.boardwalk.application.play;

import dev.boardwalk.application.model.play.Match;
import dev.boardwalk.application.model.play.SavedGame;
import dev.boardwalk.application.port.in.SavedGames;
import dev.boardwalk.application.port.out.SavedGameStore;
import dev.boardwalk.application.text.Message;
import jakarta.inject.Inject;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Keeps the latest hundred unfinished games, each in its latest position. */
public final class RecentGames implements SavedGames {
    private static final int MOST_GAMES = 100;

    private final SavedGameStore store;

    @Inject
    public RecentGames(SavedGameStore store) {
        this.store = store;
    }

    @Override
    public List<Match> load(Consumer<Message> warnings) {
        return store.load(warnings).stream()
                .map(saved -> Match.of(saved.kind(), saved.game()).withNotes(saved.notes()))
                .filter(match -> !match.isOver())
                .toList();
    }

    @Override
    public void save(Match before, Match after, Consumer<Message> warnings) {
        List<SavedGame> latest =
                after.isOver() ? List.of() : List.of(new SavedGame(after.kind(), after.game(), after.notes()));
        store.update(
                games -> Stream.concat(
                                latest.stream(),
                                games.stream().filter(saved -> !saved.game().equals(before.game())))
                        .limit(MOST_GAMES)
                        .toList(),
                warnings);
    }
}
