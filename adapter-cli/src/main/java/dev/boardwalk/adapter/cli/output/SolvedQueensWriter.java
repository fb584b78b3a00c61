package dev.boardwalk.adapter.cli.output;

import dev.boardwalk.adapter.cli.io.Output;
import dev.boardwalk.adapter.cli.io.Streams;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.port.in.SolveQueens;
import dev.boardwalk.application.text.Messages;
import dev.boardwalk.application.text.Reason;
import dev.boardwalk.application.text.explain.QueensReasons;
import dev.boardwalk.domain.queens.Placement;
import dev.boardwalk.domain.queens.QueensProblem;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * Writes the result of {@code queens solve}: the solution, and under {@code --explain} the reasoning that leads to it.
 * If there is none, the command prints the reason from the {@link SearchEnding} that is returned.
 */
public final class SolvedQueensWriter {
    private final Output out;
    private final Format format;
    private final QueensProblem problem;
    private final SquareNotation notation;
    private final Messages messages;
    private final SolutionWriter solutionWriter;

    /** A format that cannot hold the board is refused here, before any search. */
    public SolvedQueensWriter(
            Output out,
            Format format,
            QueensProblem problem,
            SquareNotation notation,
            Streams streams,
            Messages messages) {
        this.out = out;
        this.format = format;
        this.problem = problem;
        this.notation = notation;
        this.messages = messages;
        solutionWriter = SolutionWriter.of(format, out, problem, notation, streams, /* isList= */ false);
    }

    public SearchEnding write(SolveQueens.Report report) {
        SearchEnding ending = report.isStuck()
                ? SearchEnding.gaveUp(
                        Reason.of("stuck", "strategy.gave-up", report.effort().orElseThrow()))
                : SearchEnding.of(report.outcome(), reason -> QueensReasons.of(reason, problem));
        Optional<AnalysisWriter> explanation = report.analysis().map(analysis -> new AnalysisWriter(analysis, true));
        if (format == Format.JSON) {
            JsonLines json = ending.putInto(new JsonLines(out).begin().put("n", problem.size()));
            explanation.ifPresentOrElse(
                    writer -> writer.putInto(json),
                    () -> report.outcome().found().ifPresent(placement -> json.put("queens", placement)));
            report.effort().ifPresent(effort -> json.put("steps", effort));
            json.end();
        } else {
            explanation.ifPresent(writer -> writer.writeText(out, messages, notation));
            writeAll(report.analysis()
                    .map(analysis -> analysis.solutions().stream().map(Placement::ofQueens))
                    .orElse(report.outcome().found().stream())
                    .toList());
        }
        return ending;
    }

    private void writeAll(List<Placement> solutions) {

        for (int i = 0; i < solutions.size(); i++) {
            solutionWriter.write(i + 1, new SolveQueens.Solution(solutions.get(i), OptionalInt.empty()));
        }
        solutionWriter.finish();
    }
}
