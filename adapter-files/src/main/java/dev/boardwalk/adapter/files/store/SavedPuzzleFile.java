package dev.boardwalk.adapter.files.store;

import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.play.Match;
import dev.boardwalk.application.model.play.Timing;
import dev.boardwalk.application.model.puzzle.Levels;
import dev.boardwalk.application.model.puzzle.Pack;
import dev.boardwalk.application.model.puzzle.PackPlace;
import dev.boardwalk.application.model.puzzle.Puzzle;
import dev.boardwalk.application.model.puzzle.PuzzleType;
import dev.boardwalk.application.model.puzzle.PuzzleTypes;
import dev.boardwalk.application.port.out.SavedPuzzleStore;
import dev.boardwalk.domain.deduction.PuzzleBoard;
import dev.boardwalk.domain.game.Game;
import dev.boardwalk.domain.game.Marks;
import jakarta.inject.Inject;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the unfinished puzzles in {@code puzzles.json}. Each is saved as its ID, which spells out the board, the
 * player's queens and crosses, the moves that can be undone and redone, and the time so far. {@link JsonFile} reads and
 * writes the file, and the records below mirror the JSON.
 */
public final class SavedPuzzleFile extends JsonFile<List<Match>, SavedPuzzleFile.Content> implements SavedPuzzleStore {
    /** Format 2 adds the moves that can be undone and redone, and the place in a pack. */
    private static final int FORMAT = 2;

    private final PuzzleTypes types;

    record Content(int format, List<Entry> puzzles) {
        Content {
            puzzles = List.copyOf(puzzles);
        }
    }

    /** {@code level} and {@code daily} are empty for a puzzle that has none. */
    record Entry(
            String id,
            String level,
            String daily,
            String opened,
            Long millis,
            Boolean hinted,
            List<List<Integer>> queens,
            List<List<Integer>> crosses,
            @Nullable List<String> history,
            @Nullable List<String> undone,
            @Nullable String pack) {
        Entry {
            StoredFields.requireAll(id, level, daily, opened, millis, hinted);
            queens = List.copyOf(queens);
            crosses = List.copyOf(crosses);
            history = history == null ? null : List.copyOf(history);
            undone = undone == null ? null : List.copyOf(undone);
        }
    }

    @Inject
    public SavedPuzzleFile(StoreFolder folder, PuzzleTypes types) {
        super(folder.puzzles(), FORMAT, Content.class);
        this.types = types;
    }

    @Override
    List<Match> initialValue() {
        return List.of();
    }

    @Override
    List<Match> toValue(Content content) {
        try {
            return content.puzzles().stream().map(this::restore).toList();
        } catch (BadInputException | DateTimeException e) {
            throw new IllegalArgumentException(e);
        }
    }

    private Match restore(Entry entry) {
        PuzzleType type = types.ofId(entry.id());
        PuzzleBoard board = type.boardOf(entry.id());
        Puzzle puzzle = new Puzzle(
                type,
                board,
                Optional.of(entry.level()).filter(code -> !code.isEmpty()).map(StoredFields::level),
                Optional.of(entry.daily()).filter(date -> !date.isEmpty()).map(LocalDate::parse),
                Optional.ofNullable(entry.pack()).map(PackPlace::ofCode).map(place -> Pack.requireIn(type, place)));
        Game game = Game.resume(
                board,
                new Marks(StoredFields.squares(entry.queens()), StoredFields.squares(entry.crosses())),
                MoveText.read(Objects.requireNonNullElse(entry.history(), List.of())),
                MoveText.read(Objects.requireNonNullElse(entry.undone(), List.of())));
        return Match.againstTheClock(
                game,
                new Timing(
                        puzzle,
                        LocalDateTime.parse(entry.opened()),
                        StoredFields.time(Duration.ofMillis(entry.millis())),
                        entry.hinted()));
    }

    @Override
    Content toContent(List<Match> puzzles) {
        return new Content(FORMAT, puzzles.stream().map(SavedPuzzleFile::entry).toList());
    }

    private static Entry entry(Match match) {
        Timing saved = match.timing();
        Game game = match.game();
        return new Entry(
                saved.puzzle().id(),
                saved.puzzle().level().map(Levels::code).orElse(""),
                saved.puzzle().daily().map(LocalDate::toString).orElse(""),
                saved.opened().toString(),
                saved.elapsed().toMillis(),
                saved.hinted(),
                StoredFields.pairs(game.marks().pieces()),
                StoredFields.pairs(game.marks().crosses()),
                MoveText.write(game.history()),
                MoveText.write(game.undone()),
                saved.puzzle().pack().map(PackPlace::code).orElse(null));
    }
}
