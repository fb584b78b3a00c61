package dev.boardwalk.adapter.files.store;

import dev.boardwalk.application.model.play.BestScore;
import dev.boardwalk.application.model.play.GameKinds;
import dev.boardwalk.application.port.out.ScoreStore;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Map;

/** The best score of each kind and size. */
public final class ScoreFile extends JsonFile<List<BestScore>> implements ScoreStore {
    private static final int FORMAT = 1;

    private final GameKinds kinds;

    public ScoreFile(Path folder, GameKinds kinds) {
        super(folder.resolve("scores.json"), FORMAT);
        this.kinds = kinds;
    }

    @Override
    public List<BestScore> fresh() {
        return List.of();
    }

    @Override
    public List<BestScore> read(Fields file) {
        return file.objects("scores").stream()
                .map(score -> new BestScore(
                        score.kind(kinds),
                        score.board(),
                        score.number("score", Long.MIN_VALUE, Long.MAX_VALUE),
                        score.flag("won"),
                        date(score.text("date"))))
                .toList();
    }

    private static LocalDate date(String text) {
        try {
            return LocalDate.parse(text);
        } catch (DateTimeParseException e) {
            throw new IllegalArgumentException(e);
        }
    }

    @Override
    public Map<String, Object> write(List<BestScore> scores) {
        return Fields.of("scores", scores.stream().map(ScoreFile::write).toList());
    }

    private static Map<String, Object> write(BestScore score) {
        return Fields.of(
                "game", score.kind().code(),
                "rows", score.dimensions().rows(),
                "cols", score.dimensions().cols(),
                "score", score.points(),
                "won", score.won(),
                "date", score.date().toString());
    }
}
