package dev.boardwalk.adapter.cli.command;

import dev.boardwalk.adapter.cli.io.ExitCode;
import dev.boardwalk.adapter.cli.output.Format;
import dev.boardwalk.adapter.cli.output.ResultsWriter;
import dev.boardwalk.application.port.in.HighScores;
import dev.boardwalk.application.text.Message;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The {@code scores} command prints the player's best scores, or the best times of the puzzles. */
@Command(name = "scores")
final class ScoresCommand implements Subcommand {
    private final HighScores highScores;

    @Option(names = "--puzzles")
    boolean puzzles;

    @Inject
    ScoresCommand(HighScores highScores) {
        this.highScores = highScores;
    }

    @Override
    public ExitCode run(Invocation invocation) {
        ResultsWriter writer =
                new ResultsWriter(invocation.out(), invocation.format(Format.TEXT, Format.JSON), invocation.messages());
        List<Message> warnings = new ArrayList<>();
        if (puzzles) {
            writer.write(highScores.times(warnings::add));
        } else {
            writer.write(highScores.scores(warnings::add));
        }
        invocation.out().flush();
        warnings.forEach(invocation::warn);
        if (!invocation.out().hasWritten() && warnings.isEmpty()) {
            invocation.notices().note(invocation.messages().say(puzzles ? "times.none" : "scores.none"));
        }
        return ExitCode.DONE;
    }
}
