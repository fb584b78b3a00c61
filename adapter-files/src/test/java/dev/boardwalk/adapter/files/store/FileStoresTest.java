package dev.boardwalk.adapter.files.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.boardwalk.application.model.play.KnightMatches;
import dev.boardwalk.application.model.play.Match;
import dev.boardwalk.application.model.play.Points;
import dev.boardwalk.application.model.play.QueensMatches;
import dev.boardwalk.application.model.puzzle.PackPlace;
import dev.boardwalk.application.model.records.BestScore;
import dev.boardwalk.application.model.records.DailyResult;
import dev.boardwalk.application.model.records.PuzzleRecords;
import dev.boardwalk.application.model.settings.Settings;
import dev.boardwalk.application.port.out.CheckpointStore;
import dev.boardwalk.application.port.out.PuzzleRecordStore;
import dev.boardwalk.application.port.out.SavedGameStore;
import dev.boardwalk.application.port.out.SavedPuzzleStore;
import dev.boardwalk.application.port.out.ScoreStore;
import dev.boardwalk.application.port.out.SettingsStore;
import dev.boardwalk.application.port.out.StoredValue;
import dev.boardwalk.application.puzzle.RegionPuzzles;
import dev.boardwalk.application.testing.StandardGames;
import dev.boardwalk.application.testing.StoreContract;
import dev.boardwalk.application.text.Language;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.board.Board;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.deduction.Level;
import dev.boardwalk.domain.game.Game;
import dev.boardwalk.domain.game.Mark;
import dev.boardwalk.domain.knight.KnightBoard;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FileStoresTest extends StoreContract {
    private static final Path SAMPLES = Path.of("src/test/resources/format-1");
    private static final Path FORMAT_TWO = Path.of("src/test/resources/format-2");

    private final List<Message> notes = Collections.synchronizedList(new ArrayList<>());

    @TempDir
    Path folder;

    private static SavedGameStore gamesIn(Path home) {
        return new SavedGameFile(
                new StoreFolder(home),
                StandardGames.CATALOG.kinds(),
                List.of(new QueensGameFormat(), new KnightGameFormat()));
    }

    private static ScoreStore scoresIn(Path home) {
        return new ScoreFile(new StoreFolder(home), StandardGames.CATALOG.kinds());
    }

    @Override
    protected SavedGameStore games() {
        return gamesIn(folder);
    }

    @Override
    protected ScoreStore scores() {
        return scoresIn(folder);
    }

    @Override
    protected SettingsStore settings() {
        return new SettingsFile(new StoreFolder(folder));
    }

    @Override
    protected SavedPuzzleStore puzzles() {
        return new SavedPuzzleFile(new StoreFolder(folder), StandardGames.TYPES);
    }

    @Override
    protected PuzzleRecordStore times() {
        return new PuzzleRecordFile(new StoreFolder(folder), StandardGames.TYPES);
    }

    @Override
    protected CheckpointStore checkpoints() {
        return new CheckpointFiles();
    }

    @Override
    protected String checkpointName() {
        return folder.resolve("count").toString();
    }

    /** These files were written by the first release, and every later one must open them. */
    @Test
    void formatOneOpensWholeAndSurvivesBeingWrittenAgain() throws IOException {

        List<Match> games = gamesIn(SAMPLES).load(notes::add);
        List<BestScore> scores = scoresIn(SAMPLES).load(notes::add);
        Settings settings = new SettingsFile(new StoreFolder(SAMPLES)).load(notes::add);
        assertThat(games.get(0))
                .isEqualTo(Match.of(
                        KnightMatches.KIND,
                        Game.start(new KnightBoard(Board.rectangle(new Dimensions(3, 4)), new Square(1, 0)))
                                .place(new Square(0, 2))
                                .place(new Square(2, 3)),
                        new Points(1, 2, Set.of())));
        assertThat(games).extracting(saved -> saved.score().points()).containsExactly(15L, 25L, 30L);
        assertThat(scores)
                .contains(new BestScore(
                        QueensMatches.CLASSIC, Dimensions.square(8), 100, true, LocalDate.of(2026, 12, 25)));
        assertThat(settings)
                .isEqualTo(
                        new Settings(Settings.Theme.CONTRAST, true, false, Optional.of(Language.ZH), Optional.empty()));

        gamesIn(folder.resolve("new")).update(none -> games, notes::add);
        scoresIn(folder.resolve("new")).update(none -> scores, notes::add);
        new SettingsFile(new StoreFolder(folder.resolve("new"))).update(usual -> settings, notes::add);
        assertThat(gamesIn(folder.resolve("new")).load(notes::add)).isEqualTo(games);
        assertThat(scoresIn(folder.resolve("new")).load(notes::add)).isEqualTo(scores);
        assertThat(folder.resolve("new/settings.json")).hasSameTextualContentAs(SAMPLES.resolve("settings.json"));
        assertThat(notes).isEmpty();
    }

    @Test
    void formatTwoOfTheScoresOpensWhole() {
        List<BestScore> scores = scoresIn(FORMAT_TWO).load(notes::add);
        scores().update(none -> scores, notes::add);

        assertThat(scores.get(0))
                .isEqualTo(new BestScore(
                        StandardGames.REGIONS.kind(Optional.of(Level.EXPERT)),
                        Dimensions.square(9),
                        105,
                        true,
                        LocalDate.of(2026, 12, 26)));
        assertThat(scores().load(notes::add)).isEqualTo(scores).hasSize(2);
        assertThat(notes).isEmpty();
    }

    @Test
    void formatThreeOfTheScoresOpensWholeAndIsWrittenTheSame() {
        Path samples = Path.of("src/test/resources/format-3");
        List<BestScore> scores = scoresIn(samples).load(notes::add);
        scores().update(none -> scores, notes::add);

        assertThat(scores)
                .extracting(BestScore::kind)
                .containsExactly(new RegionPuzzles.TwoStars().kind(Optional.of(Level.HARD)));
        assertThat(folder.resolve("scores.json")).hasSameTextualContentAs(samples.resolve("scores.json"));
    }

    @Test
    void formatTwoOfTheTimesOpensWholeAndIsWrittenTheSame() {
        PuzzleRecords times = new PuzzleRecordFile(new StoreFolder(FORMAT_TWO), StandardGames.TYPES).load(notes::add);
        new PuzzleRecordFile(new StoreFolder(folder), StandardGames.TYPES).update(none -> times, notes::add);

        assertThat(times.timeOf(new RegionPuzzles.TwoStars(), Level.HARD, 10, false))
                .isPresent();
        assertThat(times.dailies()).singleElement().matches(DailyResult::isLate);
        assertThat(times.hasSolved(StandardGames.REGIONS, new PackPlace("lessons", 2)))
                .isTrue();
        assertThat(folder.resolve("times.json")).hasSameTextualContentAs(FORMAT_TWO.resolve("times.json"));
    }

    @Test
    void formatTwoOfTheGamesOpensWholeAndIsWrittenTheSame() {
        List<Match> games = gamesIn(FORMAT_TWO).load(notes::add);
        games().update(none -> games, notes::add);

        assertThat(games).hasSize(1);
        assertThat(games.get(0).game().marks().crosses()).containsExactly(new Square(1, 2), new Square(7, 7));
        assertThat(games.get(0).points().hintedAfter()).containsExactlyInAnyOrder(0, 1);
        assertThat(folder.resolve("games.json")).hasSameTextualContentAs(FORMAT_TWO.resolve("games.json"));
    }

    @Test
    void formatOneOfThePuzzlesAndTheirTimesOpensWhole() {
        assertThat(new SavedPuzzleFile(new StoreFolder(SAMPLES), StandardGames.TYPES).load(notes::add))
                .isEqualTo(twoPuzzles());
        assertThat(new PuzzleRecordFile(new StoreFolder(SAMPLES), StandardGames.TYPES).load(notes::add))
                .isEqualTo(PuzzleRecords.NONE.with(twoPuzzles().get(0).timing()));
    }

    @Test
    void formatTwoOfThePuzzlesOpensWholeAndIsWrittenTheSame() {
        List<Match> saved = new SavedPuzzleFile(new StoreFolder(FORMAT_TWO), StandardGames.TYPES).load(notes::add);
        puzzles().update(none -> saved, notes::add);
        assertThat(saved).containsExactly(puzzleWithHistory());
        assertThat(folder.resolve("puzzles.json")).hasSameTextualContentAs(FORMAT_TWO.resolve("puzzles.json"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"0,1:.Q | 0,1:.x", "2,2:xQ | 2,2:.Q", "2,2:xQ | 9,9:.Q", "2,2:xQ | queen", "\"2,2:xQ\" | null"})
    void aHistoryThatDoesNotFitSetsTheFileAside(String sound, String damaged) throws IOException {
        Files.writeString(
                folder.resolve("puzzles.json"),
                Files.readString(FORMAT_TWO.resolve("puzzles.json")).replace(sound, damaged));
        assertThat(puzzles().load(notes::add)).isEmpty();
        assertThat(notes).extracting(Message::key).containsExactly("store.set-aside");
    }

    @Test
    void aHugeHistoryLosesOnlyItsOldestMoves() {
        Match match = StandardGames.timed("26--");
        Game game = match.game();
        for (int move = 0; move < 9; move++) {
            game = game.mark(game.dimensions().squares().toList(), move % 2 == 0 ? Mark.CROSS : Mark.EMPTY);
        }
        List<Match> saved = List.of(match.movedTo(game));
        puzzles().update(none -> saved, notes::add);
        assertThat(puzzles().load(notes::add).get(0).game())
                .isEqualTo(new Game(game.board(), game.marks(), game.history().subList(2, 9), List.of()));
    }

    @Test
    void loadingWritesNothing() {
        assertThat(scoresIn(folder.resolve("none")).load(notes::add)).isEmpty();
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aDamagedFileIsSetAsideWholeAndNeverCrashesTheReader() throws IOException {
        byte[] sound = Files.readAllBytes(SAMPLES.resolve("games.json"));
        RandomGenerator random = new SplittableRandom(1);
        for (int sample = 0; sample < 200; sample++) {
            byte[] damaged = Arrays.copyOf(sound, sample % 4 == 0 ? random.nextInt(sound.length - 1) : sound.length);
            for (int i = 0; i < 2 && damaged.length > 12; i++) {
                damaged[random.nextInt(12, damaged.length)] = (byte) "09-[]\",n".charAt(random.nextInt(8));
            }
            Files.write(folder.resolve("games.json"), damaged);
            boolean setAside = games().load(notes::add).isEmpty();
            assertThat(folder.resolve(setAside ? "games.json.damaged-" + notes.size() : "games.json"))
                    .hasBinaryContent(damaged);
        }
        assertThat(notes).hasSizeGreaterThan(150).extracting(Message::key).containsOnly("store.set-aside");
    }

    @Test
    void aNewerVersionsFileIsLeftUntouched() throws IOException {
        Path file = Files.writeString(folder.resolve("settings.json"), "{\"format\":2,\"skin\":[]}");
        StoredValue<Settings> store = settings();
        assertThat(store.load(notes::add)).isEqualTo(Settings.DEFAULT);
        assertThat(store.update(settings -> settings.withBell(false), notes::add))
                .isFalse();
        assertThat(file).hasContent("{\"format\":2,\"skin\":[]}");
        assertThat(notes).extracting(Message::key).containsExactly("store.newer", "store.newer");
    }

    @Test
    void aFolderThatCannotBeWrittenGivesANoteAndNoFailure() throws IOException {
        SettingsStore store = new SettingsFile(
                new StoreFolder(Files.createFile(folder.resolve("file")).resolve("home")));
        assertThat(store.update(settings -> settings.withBell(false), notes::add))
                .isFalse();
        assertThat(notes).extracting(Message::key).containsExactly("store.unwritable");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            games.json    | "moves":[[0,7]],     | ''
            games.json    | [[0,7]]              | [null]
            games.json    | [[0,7]]              | [[0,7,1]]
            games.json    | [[0,7]]              | [[0,null]]
            games.json    | ,"hints":2           | ''
            games.json    | "game":"knight",     | ''
            games.json    | "knight"             | "draughts"
            games.json    | "knight"             | "easy-regions"
            games.json    | "rows":3             | "rows":30000
            games.json    | "format":1,          | ''
            scores.json   | "won":true,          | ''
            scores.json   | "score":100          | "score":null
            scores.json   | ,"date":"2026-12-25" | ''
            scores.json   | 2026-12-25           | yesterday
            puzzles.json  | bcd3                 | bcd2
            puzzles.json  | "medium"             | "trivial"
            puzzles.json  | [[0,1]]              | [[0,4]]
            puzzles.json  | T09:14:05            | ''
            puzzles.json  | 65400                | -1
            puzzles.json  | "hinted":true,       | ''
            times.json    | "regions"            | "sudoku"
            times.json    | "solved":1,          | ''
            times.json    | 2026-12-26           | today
            settings.json | "bell":false,        | ''
            settings.json | "contrast"           | "auto"
            settings.json | ,"coords":"auto"     | ''
            """)
    void aFieldThatIsMissingOrMakesNoSenseSetsTheFileAside(String name, String sound, String damaged)
            throws IOException {
        Files.writeString(
                folder.resolve(name), Files.readString(SAMPLES.resolve(name)).replace(sound, damaged));

        Stream.of(games(), scores(), settings(), puzzles(), times()).forEach(store -> store.load(notes::add));

        assertThat(notes).extracting(Message::key).containsExactly("store.set-aside");
    }
}
