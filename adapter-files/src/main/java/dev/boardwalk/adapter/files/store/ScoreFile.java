package dev.boardwalk.adapter.files.store;

import dev.boardwalk.application.model.play.GameKinds;
import dev.boardwalk.application.model.records.BestScore;
import dev.boardwalk.application.port.out.ScoreStore;
import jakarta.inject.Inject;
import java.util.List;

/** The best score of each kind and size of game, in {@code scores.json}. */
public final class ScoreFile extends JsonFile<List<BestScore>, ScoreFile.Content> implements ScoreStore {
    /**
     * Each format adds kinds of game, which an older version would take for damage: 2 the region puzzles, and 3 those with several stars.
     */
    private static final int FORMAT = 3;

    private final GameKinds kinds;

    /** Copying the list refuses one that is missing from the file, or has a null in it. */
    record Content(int format, List<Entry> scores) {
        Content {
            scores = List.copyOf(scores);
        }
    }

    record Entry(String game, int rows, int cols, Long score, Boolean won, String date) {
        Entry {
            StoredFields.requireAll(score, won, date);
        }
    }

    @Inject
    public ScoreFile(StoreFolder folder, GameKinds kinds) {
        super(folder.scores(), FORMAT, Content.class);
        this.kinds = kinds;
    }

    @Override
    List<BestScore> initialValue() {
        return List.of();
    }

    @Override
    List<BestScore> toValue(Content content) {
        return content.scores().stream()
                .map(entry -> new BestScore(
                        StoredFields.kind(entry.game(), kinds),
                        StoredFields.dimensions(entry.rows(), entry.cols()),
                        entry.score(),
                        entry.won(),
                        StoredFields.date(entry.date())))
                .toList();
    }

    @Override
    Content toContent(List<BestScore> scores) {
        return new Content(FORMAT, scores.stream().map(ScoreFile::entry).toList());
    }

    private static Entry entry(BestScore score) {
        return new Entry(
                score.kind().code(),
                score.dimensions().rows(),
                score.dimensions().cols(),
                score.points(),
                score.won(),
                score.date().toString());
    }
}
