package dev.boardwalk.adapter.tui.play;

import dev.boardwalk.adapter.tui.screen.ScreenHost;
import dev.boardwalk.application.model.play.Match;
import dev.boardwalk.application.model.records.PuzzleRecords;
import dev.boardwalk.application.port.in.HighScores;
import dev.boardwalk.application.port.in.SavedGames;
import dev.boardwalk.application.text.Message;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Keeps the games that the player can resume, and the results of the finished ones. They are held in memory as well as
 * stored, so that leaving a game loses nothing even if the disk fails.
 */
@Singleton
public final class Progress {
    private final ScreenHost host;
    private final SavedGames savedGames;
    private final HighScores results;
    private final List<Match> unfinished;
    private final UnsavedChanges unsaved = new UnsavedChanges();
    private Optional<PuzzleRecords> times = Optional.empty();

    @Inject
    public Progress(ScreenHost host, SavedGames savedGames, HighScores results) {
        this.host = host;
        this.savedGames = savedGames;
        this.results = results;
        unfinished = new ArrayList<>(savedGames.load(host::showNotice));
    }

    /** Returns the unfinished games for points, the latest first. */
    public List<Match> gamesForPoints() {
        return unfinished.stream().filter(match -> !match.isTimed()).toList();
    }

    /** Returns the unfinished timed puzzles, the latest first. */
    public List<Match> timedPuzzles() {
        return unfinished.stream().filter(Match::isTimed).toList();
    }

    /** The times are loaded when they are first needed, so that the home screen opens sooner. */
    public PuzzleRecords times() {
        times = times.or(() -> Optional.of(results.times(host::showNotice)));
        return times.orElseThrow();
    }

    public LocalDate today() {
        return results.today();
    }

    /** Keeps a game in place of its earlier position. If it is over, its result is kept instead. */
    public void replace(Match before, Match after) {
        unfinished.removeIf(before::isSameGameAs);
        if (!after.isOver()) {
            unfinished.add(0, after);
        } else if (after.isTimed() && after.stage() == Match.Stage.WON) {
            times = Optional.of(times().with(after.timing()));
        }
        unsaved.add(before, after);
        host.save(() -> unsaved.takeOldest().ifPresent(this::save));
    }

    /** The result is stored first, so that a crash between the two loses none. */
    private void save(UnsavedChanges.Change change) {
        if (results.record(change.after(), host::showNotice)) {
            host.showNotice(Message.of("game.new-best"));
        }
        savedGames.save(change.before(), change.after(), host::showNotice);
    }
}
