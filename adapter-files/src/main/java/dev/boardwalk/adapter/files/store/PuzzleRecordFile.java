package dev.boardwalk.adapter.files.store;

import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.model.puzzle.BestTime;
import dev.boardwalk.application.model.puzzle.DailyResult;
import dev.boardwalk.application.model.puzzle.Levels;
import dev.boardwalk.application.model.puzzle.PuzzleKind;
import dev.boardwalk.application.model.puzzle.PuzzleRecords;
import dev.boardwalk.application.port.out.PuzzleRecordStore;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.List;

/** The best times and daily results in {@code times.json}. */
public final class PuzzleRecordFile extends JsonFile<PuzzleRecords, PuzzleRecordFile.Content>
        implements PuzzleRecordStore {
    private static final int FORMAT = 1;

    record Content(int format, List<Time> times, List<Daily> dailies, List<String> solved) {
        Content {
            times = List.copyOf(times);
            dailies = List.copyOf(dailies);
            solved = List.copyOf(solved);
        }
    }

    record Time(String puzzle, String level, int n, Boolean hinted, int solved, Long seconds) {
        Time {
            StoredFields.requireAll(hinted, seconds);
        }
    }

    record Daily(String puzzle, String date, String level, int n, Boolean hinted, Long seconds) {
        Daily {
            StoredFields.requireAll(date, hinted, seconds);
        }
    }

    @Inject
    public PuzzleRecordFile(StoreFolder folder) {
        super(folder.path().resolve("times.json"), FORMAT, Content.class);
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
                                kind(time.puzzle()),
                                StoredFields.level(time.level()),
                                size(time.n()),
                                time.hinted(),
                                StoredFields.inRange(time.solved(), 1, Integer.MAX_VALUE - 1),
                                StoredFields.time(Duration.ofSeconds(time.seconds()))))
                        .toList(),
                content.dailies().stream()
                        .map(daily -> new DailyResult(
                                kind(daily.puzzle()),
                                StoredFields.date(daily.date()),
                                StoredFields.level(daily.level()),
                                size(daily.n()),
                                StoredFields.time(Duration.ofSeconds(daily.seconds())),
                                daily.hinted()))
                        .toList(),
                content.solved());
    }

    private static PuzzleKind kind(String code) {
        return StoredFields.withCode(code, List.of(PuzzleKind.values()), PuzzleKind::code);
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
                                time.kind().code(),
                                Levels.code(time.level()),
                                time.size(),
                                time.hinted(),
                                time.solved(),
                                time.best().toSeconds()))
                        .toList(),
                records.dailies().stream()
                        .map(daily -> new Daily(
                                daily.kind().code(),
                                daily.date().toString(),
                                Levels.code(daily.level()),
                                daily.size(),
                                daily.hinted(),
                                daily.time().toSeconds()))
                        .toList(),
                records.solvedIds());
    }
}
