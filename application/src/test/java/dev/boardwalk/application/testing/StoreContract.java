package dev.boardwalk.application.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.boardwalk.application.model.count.CheckpointSubject;
import dev.boardwalk.application.model.count.Tally;
import dev.boardwalk.application.model.play.BestScore;
import dev.boardwalk.application.model.play.KnightMatches;
import dev.boardwalk.application.model.play.QueensMatches;
import dev.boardwalk.application.model.play.SavedGame;
import dev.boardwalk.application.model.puzzle.Puzzle;
import dev.boardwalk.application.model.puzzle.PuzzleInPlay;
import dev.boardwalk.application.model.puzzle.PuzzleRecords;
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
import dev.boardwalk.domain.game.FreePlay;
import dev.boardwalk.domain.knight.KnightGame;
import dev.boardwalk.domain.queens.QueensGame;
import dev.boardwalk.domain.queens.QueensProblem;
import dev.boardwalk.domain.queens.count.CountJob;
import dev.boardwalk.domain.regions.RegionBoard;
import java.io.IOException;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Optional;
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
        List<SavedGame> saved = List.of(
                new SavedGame(
                        KnightMatches.KIND,
                        KnightGame.start(Board.rectangle(new Dimensions(3, 4)), new Square(1, 0))
                                .place(new Square(0, 2))
                                .payForHint()),
                new SavedGame(
                        QueensMatches.puzzleKind(Level.EASY),
                        QueensGame.start(puzzle).place(new Square(1, 2)).undo(1).place(new Square(1, 1))));

        assertThat(games().update(none -> saved, StoreContract::fail)).isTrue();
        assertThat(games().load(StoreContract::fail)).isEqualTo(saved);
    }

    /** A daily region puzzle with marks, and an untouched queens board that has several solutions. */
    protected static List<PuzzleInPlay> twoPuzzles() {
        RegionBoard regions = RegionIds.parse("4r-a2b2c2b2c2dbcd3");
        LocalDateTime opened = LocalDateTime.of(2026, 12, 26, 9, 14, 5);
        return List.of(
                new PuzzleInPlay(
                        new Puzzle(
                                RegionIds.of(regions),
                                regions,
                                Optional.of(Level.MEDIUM),
                                Optional.of(opened.toLocalDate())),
                        FreePlay.resume(
                                regions, List.of(new Square(0, 1)), List.of(new Square(2, 2), new Square(3, 0))),
                        opened,
                        Duration.ofMillis(65_400),
                        true),
                new PuzzleInPlay(
                        new Puzzle("5--", QueensProblem.empty(5), Optional.empty(), Optional.empty()),
                        FreePlay.start(QueensProblem.empty(5)),
                        opened,
                        Duration.ZERO,
                        false));
    }

    @Test
    void puzzlesAndTheirTimesStartEmptyAndComeBackWhole() {
        PuzzleRecords records = PuzzleRecords.NONE.with(twoPuzzles().get(0));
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
