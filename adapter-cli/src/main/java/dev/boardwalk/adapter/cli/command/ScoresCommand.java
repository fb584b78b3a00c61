package dev.boardwalk.adapter.cli.command;

import dev.boardwalk.adapter.cli.io.ExitCode;
import dev.boardwalk.adapter.cli.output.Format;
import dev.boardwalk.adapter.cli.output.JsonLines;
import dev.boardwalk.application.model.play.BestScore;
import dev.boardwalk.application.port.in.HighScores;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.explain.ScoreLines;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;

/** The {@code scores} command prints the player's best scores. */
@Command(name = "scores")
final class ScoresCommand implements Subcommand {
    private final HighScores highScores;

    @Inject
    ScoresCommand(HighScores highScores) {
        this.highScores = highScores;
    }

    @Override
    public ExitCode run(Invocation invocation) {
        Format format = invocation.format(Format.TEXT, Format.JSON);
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
        return ExitCode.DONE;
    }
}
