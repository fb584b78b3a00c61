package dev.boardwalk.application.play;

import dev.boardwalk.application.model.GameKind;
import dev.boardwalk.application.model.play.GameKinds;
import dev.boardwalk.application.model.play.Match;
import dev.boardwalk.application.model.records.BestScore;
import dev.boardwalk.application.model.records.PuzzleRecords;
import dev.boardwalk.application.port.in.HighScores;
import dev.boardwalk.application.port.out.PuzzleRecordStore;
import dev.boardwalk.application.port.out.ScoreStore;
import dev.boardwalk.application.text.Message;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.time.Clock;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Keeps the best result of each kind and size of game, and the puzzles' times. Any win beats any loss, and after that
 * the points decide.
 */
public final class ScoreTable implements HighScores {
    private final ScoreStore store;
    private final PuzzleRecordStore times;
    private final GameKinds kinds;
    private final Provider<Clock> clock;

    /** The clock is fetched only when a score is recorded, because loading the time zones would slow every start. */
    @Inject
    public ScoreTable(ScoreStore store, PuzzleRecordStore times, GameKinds kinds, Provider<Clock> clock) {
        this.times = times;
        this.kinds = kinds;
        this.store = store;
        this.clock = clock;
    }

    @Override
    public boolean record(Match match, Consumer<Message> warnings) {
        if (match.stage() != Match.Stage.WON && match.stage() != Match.Stage.LOST) {
            return false;
        }
        if (match.isTimed()) {
            times.update(records -> records.with(match.timing()), warnings);
            return false;
        }
        return match.game().board().isRanked() && recordScore(match, warnings);
    }

    private boolean recordScore(Match match, Consumer<Message> warnings) {
        BestScore newScore = new BestScore(
                match.kind(),
                match.game().dimensions(),
                match.score().points(),
                match.stage() == Match.Stage.WON,
                today());
        Predicate<BestScore> sameKindAndSize =
                old -> old.kind().equals(newScore.kind()) && old.dimensions().equals(newScore.dimensions());
        AtomicBoolean isBest = new AtomicBoolean();
        boolean stored = store.update(
                scores -> {
                    isBest.set(scores.stream().filter(sameKindAndSize).allMatch(old -> beats(newScore, old)));
                    return isBest.get()
                            ? Stream.concat(scores.stream().filter(sameKindAndSize.negate()), Stream.of(newScore))
                                    .toList()
                            : scores;
                },
                warnings);
        return stored && isBest.get();
    }

    private static boolean beats(BestScore score, BestScore old) {
        return score.won() == old.won() ? score.points() > old.points() : score.won();
    }

    @Override
    public List<BestScore> scores(Consumer<Message> warnings) {
        List<String> codes = kinds.all().stream().map(GameKind::code).toList();
        return store.load(warnings).stream()
                .sorted(Comparator.<BestScore>comparingInt(
                                score -> codes.indexOf(score.kind().code()))
                        .thenComparingInt(score -> score.dimensions().rows())
                        .thenComparingInt(score -> score.dimensions().cols()))
                .toList();
    }

    @Override
    public PuzzleRecords times(Consumer<Message> warnings) {
        return times.load(warnings);
    }

    @Override
    public LocalDate today() {
        return LocalDate.now(clock.get());
    }
}
