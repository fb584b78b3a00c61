package dev.boardwalk.adapter.files.store;

import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.model.puzzle.Levels;
import dev.boardwalk.application.model.puzzle.PackPlace;
import dev.boardwalk.application.model.puzzle.PuzzleTypes;
import dev.boardwalk.application.model.records.BestTime;
import dev.boardwalk.application.model.records.DailyResult;
import dev.boardwalk.application.model.records.PuzzleRecords;
import dev.boardwalk.application.port.out.PuzzleRecordStore;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the player's best times for puzzles, the results of the puzzles of the day, and the IDs of solved puzzles in
 * {@code times.json}. {@link JsonFile} reads and writes the file, and this class converts to and from the records
 * below, which mirror the JSON.
 */
public final class PuzzleRecordFile extends JsonFile<PuzzleRecords, PuzzleRecordFile.Content>
        implements PuzzleRecordStore {
    /** Format 2 adds the puzzles with several stars, the packs, and the daily puzzles that were solved late. */
    private static final int FORMAT = 2;

    private final PuzzleTypes types;

    record Content(
            int format,
            List<Time> times,
            List<Daily> dailies,
            List<String> solved,
            @Nullable List<InPack> packs) {
        Content {
            times = List.copyOf(times);
            dailies = List.copyOf(dailies);
            solved = List.copyOf(solved);
            packs = packs == null ? null : List.copyOf(packs);
        }
    }

    record Time(String puzzle, String level, int n, Boolean hinted, int solved, Long seconds) {
        Time {
            StoredFields.requireAll(hinted, seconds);
        }
    }

    record Daily(
            String puzzle,
            String date,
            String level,
            int n,
            Boolean hinted,
            Long seconds,
            @Nullable Boolean late) {
        Daily {
            StoredFields.requireAll(date, hinted, seconds);
        }
    }

    record InPack(String puzzle, String place) {
        InPack {
            StoredFields.requireAll(puzzle, place);
        }
    }

    @Inject
    public PuzzleRecordFile(StoreFolder folder, PuzzleTypes types) {
        super(folder.times(), FORMAT, Content.class);
        this.types = types;
    }

    @Override
    PuzzleRecords initialValue() {
        return PuzzleRecords.NONE;
    }

    @Override
    PuzzleRecords toValue(Content content) {
        return new PuzzleRecords(
                content.times().stream()
                        .map(time -> new BestTime(
                                types.withCode(time.puzzle()),
                                StoredFields.level(time.level()),
                                size(time.n()),
                                time.hinted(),
                                StoredFields.inRange(time.solved(), 1, Integer.MAX_VALUE - 1),
                                StoredFields.time(Duration.ofSeconds(time.seconds()))))
                        .toList(),
                content.dailies().stream()
                        .map(daily -> new DailyResult(
                                types.withCode(daily.puzzle()),
                                StoredFields.date(daily.date()),
                                StoredFields.level(daily.level()),
                                size(daily.n()),
                                StoredFields.time(Duration.ofSeconds(daily.seconds())),
                                daily.hinted(),
                                Boolean.TRUE.equals(daily.late())))
                        .toList(),
                content.solved(),
                Objects.<List<InPack>>requireNonNullElse(content.packs(), List.of()).stream()
                        .map(solved -> new PuzzleRecords.SolvedInPack(
                                types.withCode(solved.puzzle()), PackPlace.ofCode(solved.place())))
                        .toList());
    }

    private static int size(int n) {
        return StoredFields.inRange(n, Limit.PUZZLE.min(), Limit.PUZZLE.max());
    }

    @Override
    Content toContent(PuzzleRecords records) {
        return new Content(
                FORMAT,
                records.times().stream()
                        .map(time -> new Time(
                                time.type().code(),
                                Levels.code(time.level()),
                                time.size(),
                                time.hinted(),
                                time.solved(),
                                time.best().toSeconds()))
                        .toList(),
                records.dailies().stream()
                        .map(daily -> new Daily(
                                daily.type().code(),
                                daily.date().toString(),
                                Levels.code(daily.level()),
                                daily.size(),
                                daily.hinted(),
                                daily.time().toSeconds(),
                                daily.isLate()))
                        .toList(),
                records.solvedIds(),
                records.packs().stream()
                        .map(solved ->
                                new InPack(solved.type().code(), solved.place().code()))
                        .toList());
    }
}
