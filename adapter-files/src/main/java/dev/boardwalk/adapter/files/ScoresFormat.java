package dev.boardwalk.adapter.files;

import dev.boardwalk.application.port.out.Storage;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Map;

/** The best score of each kind and size. */
final class ScoresFormat implements JsonFile.Format<List<Storage.BestScore>> {
    @Override
    public List<Storage.BestScore> fresh() {
        return List.of();
    }

    @Override
    public List<Storage.BestScore> read(Fields file) {
        return file.objects("scores").stream()
                .map(score -> new Storage.BestScore(
                        score.kind(),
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
    public Map<String, Object> write(List<Storage.BestScore> scores) {
        return Fields.of("scores", scores.stream().map(ScoresFormat::write).toList());
    }

    private static Map<String, Object> write(Storage.BestScore score) {
        return Fields.of(
                "game", score.kind().code(),
                "rows", score.dimensions().rows(),
                "cols", score.dimensions().cols(),
                "score", score.points(),
                "won", score.won(),
                "date", score.date().toString());
    }
}
