package dev.boardwalk.application.play;

import dev.boardwalk.application.model.play.BestScore;
import dev.boardwalk.application.model.play.Match;
import dev.boardwalk.application.model.play.SavedGame;
import dev.boardwalk.application.model.settings.Settings;
import dev.boardwalk.application.port.in.Keeping;
import dev.boardwalk.application.port.out.Calendar;
import dev.boardwalk.application.port.out.Storage;
import dev.boardwalk.application.text.Message;
import jakarta.inject.Inject;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Decides what is kept. */
public final class Keeper implements Keeping {
    private static final Comparator<BestScore> TABLE_ORDER = Comparator.comparing(BestScore::kind)
            .thenComparingInt(score -> score.dimensions().rows())
            .thenComparingInt(score -> score.dimensions().cols());

    private static final int MOST_GAMES = 100;

    private final Storage storage;
    private final Calendar calendar;

    @Inject
    public Keeper(Storage storage, Calendar calendar) {
        this.storage = storage;
        this.calendar = calendar;
    }

    @Override
    public List<Match> savedGames(Consumer<Message> notes) {
        return storage.games().load(notes).stream()
                .map(saved -> Match.of(saved.kind(), saved.game()))
                .filter(match -> !match.isOver())
                .toList();
    }

    @Override
    public void save(Match before, Match match, Consumer<Message> notes) {
        storage.games()
                .update(
                        games -> Stream.concat(
                                        Stream.of(new SavedGame(match.kind(), match.game()))
                                                .filter(saved -> !match.isOver()),
                                        games.stream()
                                                .filter(saved -> !saved.game().equals(before.game())))
                                .limit(MOST_GAMES)
                                .toList(),
                        notes);
    }

    @Override
    public boolean recordScore(Match match, Consumer<Message> notes) {
        if (match.stage() != Match.Stage.WON && match.stage() != Match.Stage.LOST) {
            return false;
        }
        BestScore entry = new BestScore(
                match.kind(),
                match.game().dimensions(),
                match.score(),
                match.stage() == Match.Stage.WON,
                calendar.today());
        AtomicBoolean best = new AtomicBoolean();
        boolean stored = storage.scores()
                .update(
                        scores -> {
                            best.set(scores.stream()
                                    .noneMatch(old -> match.isOf(old.kind(), old.dimensions()) && !beats(entry, old)));
                            return best.get()
                                    ? Stream.concat(
                                                    scores.stream()
                                                            .filter(old -> !match.isOf(old.kind(), old.dimensions())),
                                                    Stream.of(entry))
                                            .toList()
                                    : scores;
                        },
                        notes);
        return stored && best.get();
    }

    /** Any win beats any loss. */
    private static boolean beats(BestScore score, BestScore old) {
        return score.won() == old.won() ? score.points() > old.points() : score.won();
    }

    @Override
    public List<BestScore> scores(Consumer<Message> notes) {
        return storage.scores().load(notes).stream().sorted(TABLE_ORDER).toList();
    }

    @Override
    public Settings settings(Consumer<Message> notes) {
        return storage.settings().load(notes);
    }

    @Override
    public void changeSettings(UnaryOperator<Settings> change, Consumer<Message> notes) {
        storage.settings().update(change, notes);
    }
}
