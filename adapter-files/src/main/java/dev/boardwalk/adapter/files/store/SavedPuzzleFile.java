package dev.boardwalk.adapter.files.store;

import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.puzzle.Levels;
import dev.boardwalk.application.model.puzzle.Puzzle;
import dev.boardwalk.application.model.puzzle.PuzzleInPlay;
import dev.boardwalk.application.notation.PuzzleIds;
import dev.boardwalk.application.notation.RegionIds;
import dev.boardwalk.application.port.out.SavedPuzzleStore;
import dev.boardwalk.domain.deduction.PuzzleBoard;
import dev.boardwalk.domain.game.FreePlay;
import dev.boardwalk.domain.game.Mark;
import jakarta.inject.Inject;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Optional;

/** The unfinished puzzles in {@code puzzles.json}, each as its ID, its marks and its clock. */
public final class SavedPuzzleFile extends JsonFile<List<PuzzleInPlay>, SavedPuzzleFile.Content>
        implements SavedPuzzleStore {
    private static final int FORMAT = 1;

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
            List<List<Integer>> crosses) {
        Entry {
            StoredFields.requireAll(id, level, daily, opened, millis, hinted);
            queens = List.copyOf(queens);
            crosses = List.copyOf(crosses);
        }
    }

    @Inject
    public SavedPuzzleFile(StoreFolder folder) {
        super(folder.path().resolve("puzzles.json"), FORMAT, Content.class);
    }

    @Override
    List<PuzzleInPlay> initialValue() {
        return List.of();
    }

    @Override
    List<PuzzleInPlay> toValue(Content content) {
        try {
            return content.puzzles().stream().map(SavedPuzzleFile::restore).toList();
        } catch (BadInputException | DateTimeException e) {
            throw new IllegalArgumentException(e);
        }
    }

    private static PuzzleInPlay restore(Entry entry) {
        PuzzleBoard board = RegionIds.begins(entry.id()) ? RegionIds.parse(entry.id()) : PuzzleIds.parse(entry.id());
        Puzzle puzzle = new Puzzle(
                entry.id(),
                board,
                Optional.of(entry.level()).filter(code -> !code.isEmpty()).map(StoredFields::level),
                Optional.of(entry.daily()).filter(date -> !date.isEmpty()).map(LocalDate::parse));
        return new PuzzleInPlay(
                puzzle,
                FreePlay.resume(board, StoredFields.squares(entry.queens()), StoredFields.squares(entry.crosses())),
                LocalDateTime.parse(entry.opened()),
                StoredFields.time(Duration.ofMillis(entry.millis())),
                entry.hinted());
    }

    @Override
    Content toContent(List<PuzzleInPlay> puzzles) {
        return new Content(FORMAT, puzzles.stream().map(SavedPuzzleFile::entry).toList());
    }

    private static Entry entry(PuzzleInPlay saved) {
        return new Entry(
                saved.puzzle().id(),
                saved.puzzle().level().map(Levels::code).orElse(""),
                saved.puzzle().daily().map(LocalDate::toString).orElse(""),
                saved.opened().toString(),
                saved.elapsed().toMillis(),
                saved.hinted(),
                StoredFields.pairs(saved.play().squaresWith(Mark.QUEEN)),
                StoredFields.pairs(saved.play().squaresWith(Mark.CROSS)));
    }
}
