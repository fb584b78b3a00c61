package dev.boardwalk.application.play;

import dev.boardwalk.application.model.play.Match;
import dev.boardwalk.application.model.play.Timing;
import dev.boardwalk.application.port.in.SavedGames;
import dev.boardwalk.application.port.out.SavedGameStore;
import dev.boardwalk.application.port.out.SavedPuzzleStore;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.game.Game;
import dev.boardwalk.domain.game.GameBoard;
import dev.boardwalk.domain.game.Marks;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Keeps the latest hundred unfinished games for points, and as many timed puzzles, each with its history.
 *
 * <p>Two copies of Boardwalk may have one puzzle open. So a copy stores only what it has changed since it last loaded or
 * saved the puzzle, and leaves the other copy's marks as they are.
 */
@Singleton
public final class RecentGames implements SavedGames {
    private static final int MOST_MATCHES = 100;

    private final SavedGameStore games;
    private final SavedPuzzleStore puzzles;
    private final Map<GameBoard, Marks> lastSeen = new ConcurrentHashMap<>();

    @Inject
    public RecentGames(SavedGameStore games, SavedPuzzleStore puzzles) {
        this.games = games;
        this.puzzles = puzzles;
    }

    @Override
    public List<Match> load(Consumer<Message> warnings) {
        List<Match> forPoints = games.load(warnings);
        List<Match> timed = puzzles.load(warnings);
        timed.forEach(this::remember);
        return Stream.concat(forPoints.stream(), timed.stream())
                .filter(match -> !match.isOver())
                .toList();
    }

    @Override
    public void save(Match before, Match after, Consumer<Message> warnings) {
        Optional<Match> unfinished = Optional.of(after).filter(match -> !match.isOver());
        if (!after.isTimed()) {
            games.update(saved -> replace(before, unfinished, saved), warnings);
        } else if (puzzles.update(
                saved -> replace(before, unfinished.flatMap(ours -> merged(ours, saved)), saved), warnings)) {
            lastSeen.remove(after.game().board());
            unfinished.ifPresent(this::remember);
        }
    }

    private void remember(Match match) {
        lastSeen.put(match.game().board(), match.game().marks().inReadingOrder());
    }

    private static List<Match> replace(Match old, Optional<Match> latest, List<Match> saved) {
        return Stream.concat(latest.stream(), saved.stream().filter(match -> !match.isSameGameAs(old)))
                .limit(MOST_MATCHES)
                .toList();
    }

    /** Returns what to store, or nothing if another copy has finished the puzzle and this one has made no mark since. */
    private Optional<Match> merged(Match ours, List<Match> saved) {
        Marks now = ours.game().marks().inReadingOrder();
        Optional<Marks> before = Optional.ofNullable(lastSeen.get(ours.game().board()));
        Optional<Match> stored = saved.stream().filter(ours::isSameGameAs).findFirst();
        if (stored.isEmpty()) {
            return before.equals(Optional.of(now)) ? Optional.empty() : Optional.of(ours);
        }
        Match theirs = stored.get();
        boolean onlyWeHavePlayed =
                before.equals(Optional.of(theirs.game().marks().inReadingOrder()));
        Game game = onlyWeHavePlayed ? ours.game() : theirs.game().withChanges(before.orElse(Marks.NONE), now);
        Timing longer = ours.timing()
                .withElapsed(Collections.max(
                        List.of(ours.timing().elapsed(), theirs.timing().elapsed())));
        return Optional.of(Match.againstTheClock(game, theirs.timing().hinted() ? longer.withHint() : longer));
    }
}
