package dev.boardwalk.adapter.cli.output;

import dev.boardwalk.adapter.cli.io.Output;
import dev.boardwalk.application.model.puzzle.Levels;
import dev.boardwalk.application.model.records.BestScore;
import dev.boardwalk.application.model.records.PuzzleRecords;
import dev.boardwalk.application.text.Messages;
import dev.boardwalk.application.text.explain.ScoreLines;
import dev.boardwalk.application.text.explain.TimeLines;
import java.util.List;

/** Writes a player's best scores or best times, as a table or as JSON. */
public record ResultsWriter(Output out, Format format, Messages messages) {
    public void write(List<BestScore> scores) {
        for (BestScore score : scores) {
            if (format == Format.JSON) {
                new JsonLines(out)
                        .begin()
                        .put("game", score.kind().code())
                        .put("rows", score.dimensions().rows())
                        .put("cols", score.dimensions().cols())
                        .put("score", score.points())
                        .put("result", score.won() ? "won" : "lost")
                        .put("date", score.date().toString())
                        .end();
            } else {
                out.line(ScoreLines.of(score, messages));
            }
        }
    }

    public void write(PuzzleRecords records) {
        if (format == Format.JSON) {
            records.times()
                    .forEach(time -> new JsonLines(out)
                            .begin()
                            .put("puzzle", time.type().code())
                            .put("level", Levels.code(time.level()))
                            .put("n", time.size())
                            .put("hinted", time.hinted())
                            .put("solved", time.solved())
                            .put("seconds", time.best().toSeconds())
                            .end());
        } else {
            TimeLines.table(records, messages).forEach(out::line);
        }
    }
}
