package dev.boardwalk.adapter.files.store;

import dev.boardwalk.adapter.files.write.ReplacementContract;
import dev.boardwalk.application.model.play.GameKinds;
import dev.boardwalk.application.model.play.QueensMatches;
import dev.boardwalk.application.model.records.BestScore;
import dev.boardwalk.domain.board.Dimensions;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.IntStream;

class StoreReplacementTest extends ReplacementContract {
    @Override
    protected Path file() {
        return folder.resolve("scores.json");
    }

    private ScoreFile store() {
        return new ScoreFile(new StoreFolder(folder), new GameKinds(List.of(QueensMatches.CLASSIC)));
    }

    @Override
    protected boolean save(int version) {
        List<BestScore> scores = IntStream.range(4, 4 + version)
                .mapToObj(size -> new BestScore(
                        QueensMatches.CLASSIC, Dimensions.square(size), 10, true, LocalDate.of(2026, 1, 1)))
                .toList();
        return store().update(old -> scores, warning -> {});
    }

    @Override
    protected int savedVersion() {
        return store().load(warning -> {}).size();
    }
}
