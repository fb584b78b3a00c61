package dev.boardwalk.adapter.cli.output;

import dev.boardwalk.adapter.cli.io.Output;
import dev.boardwalk.adapter.cli.io.Streams;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.port.in.SolveQueens;
import dev.boardwalk.domain.queens.QueensProblem;
import java.util.Set;

/**
 * Writes solutions of N-Queens in one format. A command gets the writer for its format from {@link #of}, calls
 * {@link #write} for each solution, and then calls {@link #finish}.
 */
@FunctionalInterface
public interface SolutionWriter {
    void write(long number, SolveQueens.Solution solution);

    /** Writes anything that was held back. It is called after the last solution. */
    default void finish() {}

    /** Returns the writer for a format. {@code isList} is false when a single solution stands alone. */
    static SolutionWriter of(
            Format format,
            Output out,
            QueensProblem problem,
            SquareNotation notation,
            Streams streams,
            boolean isList) {
        return switch (format) {
            case TEXT -> new ColumnsWriter(out, notation.base(), /* numbered= */ true);
            case PLAIN -> new ColumnsWriter(out, notation.base(), /* numbered= */ false);
            case BOARD ->
                new BoardWriter(out, new BoardPainter(out, notation, streams), Set.copyOf(problem.blocked()), isList);

            case JSON -> json(new JsonLines(out));
            case CSV -> new CsvSolutionWriter(out, notation.base());
            case FEN -> FenWriter.of(out, problem.size());
            case SVG -> new SvgSolutionWriter(out, problem, notation, isList);
            default -> throw new IllegalArgumentException("Solutions have no format " + format);
        };
    }

    private static SolutionWriter json(JsonLines json) {
        return (number, solution) -> {
            json.begin()
                    .put("n", solution.placement().size())
                    .put("number", number)
                    .put("queens", solution.placement());
            solution.family().ifPresent(size -> json.put("family", size));
            json.end();
        };
    }
}
