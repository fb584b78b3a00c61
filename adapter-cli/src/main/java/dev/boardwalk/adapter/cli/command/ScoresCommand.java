package dev.boardwalk.adapter.cli.command;

import dev.boardwalk.adapter.cli.io.ExitCode;
import dev.boardwalk.adapter.cli.output.Format;
import dev.boardwalk.adapter.cli.output.JsonLines;
import dev.boardwalk.application.model.play.BestScore;
import dev.boardwalk.application.model.puzzle.Levels;
import dev.boardwalk.application.model.puzzle.PuzzleRecords;
import dev.boardwalk.application.port.in.HighScores;
import dev.boardwalk.application.port.in.PuzzleTimes;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.explain.ScoreLines;
import dev.boardwalk.application.text.explain.TimeLines;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The {@code scores} command prints the player's best scores, or the best times of the puzzles. */
@Command(name = "scores")
final class ScoresCommand implements Subcommand {
    private final HighScores highScores;

    private final PuzzleTimes times;

    @Option(names = "--puzzles")
    boolean puzzles;

    @Inject
    ScoresCommand(HighScores highScores, PuzzleTimes times) {
        this.times = times;
        this.highScores = highScores;
    }

    @Override
    public ExitCode run(Invocation invocation) {
        Format format = invocation.format(Format.TEXT, Format.JSON);
        if (puzzles) {
            printTimes(invocation, format);
        } else {
            printScores(invocation, format);
        }
        return ExitCode.DONE;
    }

    private void printTimes(Invocation invocation, Format format) {
        PuzzleRecords records = times.load(invocation::warn);
        if (records.times().isEmpty()) {
            invocation.notices().note(invocation.messages().say("times.none"));
        } else if (format == Format.TEXT) {
            TimeLines.table(records, invocation.messages()).forEach(invocation.out()::line);
        } else {
            records.times()
                    .forEach(time -> new JsonLines(invocation.out())
                            .begin()
                            .put("puzzle", time.kind().code())
                            .put("level", Levels.code(time.level()))
                            .put("n", time.size())
                            .put("hinted", time.hinted())
                            .put("solved", time.solved())
                            .put("seconds", time.best().toSeconds())
                            .end());
        }
    }

    private void printScores(Invocation invocation, Format format) {
        List<Message> warnings = new ArrayList<>();
        List<BestScore> scores = highScores.load(warnings::add);
        warnings.forEach(invocation::warn);
        for (BestScore score : scores) {
            String result = score.won() ? "won" : "lost";
            if (format == Format.JSON) {
                new JsonLines(invocation.out())
                        .begin()
                        .put("game", score.kind().code())
                        .put("rows", score.dimensions().rows())
                        .put("cols", score.dimensions().cols())
                        .put("score", score.points())
                        .put("result", result)
                        .put("date", score.date().toString())
                        .end();
            } else {
                invocation.out().line(ScoreLines.of(score, invocation.messages()));
            }
        }
        if (scores.isEmpty() && warnings.isEmpty()) {
            invocation.notices().note(invocation.messages().say("scores.none"));
        }
    }
}
