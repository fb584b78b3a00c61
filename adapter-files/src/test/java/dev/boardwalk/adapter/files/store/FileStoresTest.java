package dev.boardwalk.adapter.files.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.boardwalk.application.model.play.BestScore;
import dev.boardwalk.application.model.play.KnightMatches;
import dev.boardwalk.application.model.play.Notes;
import dev.boardwalk.application.model.play.QueensMatches;
import dev.boardwalk.application.model.play.RegionMatches;
import dev.boardwalk.application.model.play.SavedGame;
import dev.boardwalk.application.model.puzzle.PuzzleRecords;
import dev.boardwalk.application.model.settings.Settings;
import dev.boardwalk.application.port.out.CheckpointStore;
import dev.boardwalk.application.port.out.PuzzleRecordStore;
import dev.boardwalk.application.port.out.SavedGameStore;
import dev.boardwalk.application.port.out.SavedPuzzleStore;
import dev.boardwalk.application.port.out.ScoreStore;
import dev.boardwalk.application.port.out.SettingsStore;
import dev.boardwalk.application.port.out.StoredValue;
import dev.boardwalk.application.testing.StandardGames;
import dev.boardwalk.application.testing.StoreContract;
import dev.boardwalk.application.text.Language;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.board.Board;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.deduction.Level;
import dev.boardwalk.domain.knight.KnightGame;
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
        return new SavedPuzzleFile(new StoreFolder(folder));
    }

    @Override
    protected PuzzleRecordStore times() {
        return new PuzzleRecordFile(new StoreFolder(folder));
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

        List<SavedGame> games = gamesIn(SAMPLES).load(notes::add);
        List<BestScore> scores = scoresIn(SAMPLES).load(notes::add);
        Settings settings = new SettingsFile(new StoreFolder(SAMPLES)).load(notes::add);
        assertThat(games.get(0))
                .isEqualTo(new SavedGame(
                        KnightMatches.KIND,
                        new KnightGame(
                                Board.rectangle(new Dimensions(3, 4)),
                                new Square(1, 0),
                                List.of(new Square(0, 2), new Square(2, 3)),
                                1,
                                2)));
        assertThat(games).extracting(saved -> saved.game().score().points()).containsExactly(15L, 25L, 30L);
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
    void formatTwoOfTheScoresOpensWholeAndIsWrittenTheSame() {
        List<BestScore> scores = scoresIn(FORMAT_TWO).load(notes::add);
        scores().update(none -> scores, notes::add);

        assertThat(scores.get(0))
                .isEqualTo(new BestScore(
                        RegionMatches.kind(Optional.of(Level.EXPERT)),
                        Dimensions.square(9),
                        105,
                        true,
                        LocalDate.of(2026, 12, 26)));
        assertThat(folder.resolve("scores.json")).hasSameTextualContentAs(FORMAT_TWO.resolve("scores.json"));
    }

    @Test
    void formatTwoOfTheGamesOpensWholeAndIsWrittenTheSame() {
        List<SavedGame> games = gamesIn(FORMAT_TWO).load(notes::add);
        games().update(none -> games, notes::add);

        assertThat(games)
                .extracting(SavedGame::notes)
                .containsExactly(new Notes(Set.of(new Square(1, 2), new Square(7, 7)), Set.of(0, 1)));
        assertThat(folder.resolve("games.json")).hasSameTextualContentAs(FORMAT_TWO.resolve("games.json"));
    }

    @Test
    void formatOneOfThePuzzlesAndTheirTimesOpensWhole() {
        assertThat(new SavedPuzzleFile(new StoreFolder(SAMPLES)).load(notes::add))
                .isEqualTo(twoPuzzles());
        assertThat(new PuzzleRecordFile(new StoreFolder(SAMPLES)).load(notes::add))
                .isEqualTo(PuzzleRecords.NONE.with(twoPuzzles().get(0)));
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
