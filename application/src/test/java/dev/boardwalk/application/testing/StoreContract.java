package dev.boardwalk.application.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.Mockito.times;

import dev.boardwalk.application.model.count.CheckpointSubject;
import dev.boardwalk.application.model.count.Tally;
import dev.boardwalk.application.model.play.KnightMatches;
import dev.boardwalk.application.model.play.Match;
import dev.boardwalk.application.model.play.Points;
import dev.boardwalk.application.model.play.Timing;
import dev.boardwalk.application.model.puzzle.Puzzle;
import dev.boardwalk.application.model.records.BestScore;
import dev.boardwalk.application.model.records.PuzzleRecords;
import dev.boardwalk.application.model.settings.Settings;
import dev.boardwalk.application.notation.RegionIds;
import dev.boardwalk.application.port.out.CheckpointStore;
import dev.boardwalk.application.port.out.PuzzleRecordStore;
import dev.boardwalk.application.port.out.SavedGameStore;
import dev.boardwalk.application.port.out.SavedPuzzleStore;
import dev.boardwalk.application.port.out.ScoreStore;
import dev.boardwalk.application.port.out.SettingsStore;
import dev.boardwalk.application.text.Language;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.board.Board;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.deduction.Level;
import dev.boardwalk.domain.game.Game;
import dev.boardwalk.domain.game.Mark;
import dev.boardwalk.domain.game.Marks;
import dev.boardwalk.domain.knight.KnightBoard;
import dev.boardwalk.domain.queens.QueensProblem;
import dev.boardwalk.domain.queens.count.CountJob;
import dev.boardwalk.domain.regions.RegionBoard;
import java.io.IOException;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * What every set of stores must do. A subclass supplies the stores, and so the same tests run against memory and files.
 * Within one test, each call of a supplying method gives a store with the same content, as a second running copy has.
 */
public abstract class StoreContract {

    private static final CheckpointSubject TWELVE_QUEENS = countOf(12);

    protected abstract SavedGameStore games();

    protected abstract ScoreStore scores();

    protected abstract SettingsStore settings();

    protected abstract SavedPuzzleStore puzzles();

    protected abstract PuzzleRecordStore times();

    protected abstract CheckpointStore checkpoints();

    /** A name under which a checkpoint may be kept. */
    protected abstract String checkpointName();

    @Test
    void aFirstRunHasNoGamesNoScoresAndTheDefaultSettings() {
        assertThat(games().load(StoreContract::fail)).isEmpty();
        assertThat(scores().load(StoreContract::fail)).isEmpty();
        assertThat(settings().load(StoreContract::fail)).isEqualTo(Settings.DEFAULT);
    }

    @Test
    void gamesComeBackWholeAndInOrder() {
        QueensProblem puzzle = new QueensProblem(5, List.of(new Square(0, 0)), List.of(new Square(1, 3)));
        Game knight = Game.start(new KnightBoard(Board.rectangle(new Dimensions(3, 4)), new Square(1, 0)))
                .place(new Square(0, 2));
        Game queens = Game.start(puzzle).withNote(new Square(1, 1)).place(new Square(1, 1));
        List<Match> saved = List.of(
                Match.of(KnightMatches.KIND, knight, new Points(0, 1, Set.of(1))),
                Match.of(StandardGames.QUEENS.kind(Optional.of(Level.EASY)), queens, new Points(1, 0, Set.of())));

        assertThat(games().update(none -> saved, StoreContract::fail)).isTrue();
        assertThat(games().load(StoreContract::fail)).isEqualTo(saved);
    }

    /** A daily region puzzle with marks, and an untouched queens board that has several solutions. */
    protected static List<Match> twoPuzzles() {
        RegionBoard regions = RegionIds.parse("4r-a2b2c2b2c2dbcd3");
        LocalDateTime opened = LocalDateTime.of(2026, 12, 26, 9, 14, 5);
        Marks marks = new Marks(List.of(new Square(0, 1)), List.of(new Square(2, 2), new Square(3, 0)));
        Puzzle daily = new Puzzle(
                StandardGames.REGIONS, regions, Optional.of(Level.MEDIUM), Optional.of(opened.toLocalDate()));
        Puzzle ungraded = new Puzzle(StandardGames.QUEENS, QueensProblem.empty(5), Optional.empty(), Optional.empty());
        return List.of(
                Match.againstTheClock(
                        Game.resume(regions, marks, List.of(), List.of()),
                        new Timing(daily, opened, Duration.ofMillis(65_400), true)),
                Match.againstTheClock(
                        Game.start(ungraded.board()), new Timing(ungraded, opened, Duration.ZERO, false)));
    }

    /** A puzzle with a queen and a run of crosses to undo, and a second queen to redo. */
    protected static Match puzzleWithHistory() {
        Match match = twoPuzzles().get(0);
        return match.movedTo(Game.start(match.game().board())
                .place(new Square(0, 1))
                .mark(List.of(new Square(2, 2), new Square(2, 3)), Mark.CROSS)
                .place(new Square(2, 2))
                .undo(1));
    }

    @Test
    void aPuzzleComesBackWithWhatCanBeUndoneAndRedone() {
        puzzles().update(none -> List.of(puzzleWithHistory()), StoreContract::fail);
        assertThat(puzzles().load(StoreContract::fail)).containsExactly(puzzleWithHistory());
    }

    @Test
    void puzzlesAndTheirTimesStartEmptyAndComeBackWhole() {
        PuzzleRecords records = PuzzleRecords.NONE.with(twoPuzzles().get(0).timing());
        assertThat(puzzles().load(StoreContract::fail)).isEmpty();
        assertThat(times().load(StoreContract::fail)).isEqualTo(PuzzleRecords.NONE);

        puzzles().update(none -> twoPuzzles(), StoreContract::fail);
        times().update(none -> records, StoreContract::fail);

        assertThat(puzzles().load(StoreContract::fail)).isEqualTo(twoPuzzles());
        assertThat(times().load(StoreContract::fail)).isEqualTo(records);
    }

    @Test
    void aChangeStartsFromWhatAnotherCopyStored() {
        settings().update(old -> old.withBell(false), StoreContract::fail);
        settings().update(old -> old.withLanguage(Optional.of(Language.ZH)), StoreContract::fail);

        assertThat(settings().load(StoreContract::fail))
                .isEqualTo(Settings.DEFAULT.withBell(false).withLanguage(Optional.of(Language.ZH)));
    }

    @Test
    void writersAtTheSameTimeLoseNoneOfEachOthersScores() {
        List<BestScore> entries = IntStream.range(3, 23)
                .mapToObj(side -> new BestScore(
                        KnightMatches.KIND, Dimensions.square(side), -side, side % 2 == 0, LocalDate.EPOCH))
                .toList();
        List<CompletableFuture<Boolean>> writers = entries.stream()
                .map(entry -> CompletableFuture.supplyAsync(() -> add(entry), work -> new Thread(work).start()))
                .toList();

        assertThat(writers).allMatch(CompletableFuture::join);
        assertThat(scores().load(StoreContract::fail)).containsExactlyInAnyOrderElementsOf(entries);
    }

    private boolean add(BestScore entry) {
        return scores().update(
                        old -> Stream.concat(old.stream(), Stream.of(entry)).toList(), StoreContract::fail);
    }

    @Test
    void aCheckpointStartsEmptyAndGivesBackWhatWasSavedLast() throws IOException {
        Tally last = new Tally(List.of(new Tally.Range(0, 4), new Tally.Range(6, 7)), 1234);
        try (CheckpointStore.Checkpoint checkpoint = checkpoints().open(checkpointName(), TWELVE_QUEENS)) {
            assertThat(checkpoint.saved()).isEqualTo(Tally.NOTHING);
            checkpoint.save(new Tally(List.of(new Tally.Range(0, 1)), 5));
            checkpoint.save(last);
        }
        try (CheckpointStore.Checkpoint checkpoint = checkpoints().open(checkpointName(), TWELVE_QUEENS)) {
            assertThat(checkpoint.saved()).isEqualTo(last);
        }
    }

    @Test
    void aCheckpointIsRefusedWhileItIsOpenAndForAnotherCount() {
        try (CheckpointStore.Checkpoint first = checkpoints().open(checkpointName(), TWELVE_QUEENS)) {
            assertThatThrownBy(() -> checkpoints().open(checkpointName(), TWELVE_QUEENS))
                    .hasMessageContaining("checkpoint.in-use");
        }
        assertThatThrownBy(() -> checkpoints().open(checkpointName(), countOf(13)))
                .hasMessageContaining("checkpoint.other-count");
    }

    private static CheckpointSubject countOf(int size) {
        return new CheckpointSubject(new CountJob(QueensProblem.empty(size), false), "split", 10);
    }

    private static void fail(Message warning) {
        throw new AssertionError(warning);
    }
}
