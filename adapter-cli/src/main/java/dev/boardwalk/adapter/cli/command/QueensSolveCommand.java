package dev.boardwalk.adapter.cli.command;

import dev.boardwalk.adapter.cli.io.ExitCode;
import dev.boardwalk.adapter.cli.output.Format;
import dev.boardwalk.adapter.cli.output.JsonLines;
import dev.boardwalk.adapter.cli.output.SolutionWriter;
import dev.boardwalk.adapter.cli.value.Converters;
import dev.boardwalk.adapter.cli.value.OptionValues;
import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.port.in.OpenBoards;
import dev.boardwalk.application.port.in.SolveQueens;
import dev.boardwalk.application.text.explain.QueensReasons;
import dev.boardwalk.domain.queens.NoSolution;
import dev.boardwalk.domain.queens.Placement;
import dev.boardwalk.domain.queens.QueensProblem;
import dev.boardwalk.domain.search.Outcome;
import jakarta.inject.Inject;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The {@code queens solve} command prints one solution of a board, or explains why there is none. */
@Command(name = "solve")
final class QueensSolveCommand implements Subcommand {
    private final SolveQueens solveQueens;
    private final OpenBoards boards;

    @Mixin
    final BoardOptions board = new BoardOptions();

    @Option(names = "--seed", paramLabel = "S", converter = Converters.Seed.class)
    @Nullable
    Long seed;

    @Inject
    QueensSolveCommand(SolveQueens solveQueens, OpenBoards boards) {
        this.boards = boards;
        this.solveQueens = solveQueens;
    }

    @Override
    public ExitCode run(Invocation invocation) {
        Format format = invocation.format(Format.PLAIN, Format.BOARD, Format.JSON, Format.CSV, Format.FEN, Format.SVG);
        QueensProblem problem = board.problem(invocation, boards, Limit.QUEENS_SOLVE, Limit.CONSTRAINED_SOLVE);
        SquareNotation notation = SquareNotation.forQueens(problem.size(), invocation.coords());
        SolutionWriter writer =
                SolutionWriter.of(format, invocation.out(), problem, notation, invocation.streams(), false);
        Outcome<Placement, NoSolution> outcome =
                solveQueens.solve(problem, OptionValues.optional(seed), invocation.timeout());
        Optional<Placement> found = outcome.found();
        SearchEnding ending = SearchEnding.of(outcome, reason -> QueensReasons.of(reason, problem));
        if (format == Format.JSON) {
            JsonLines json =
                    ending.putInto(new JsonLines(invocation.out()).begin().put("n", problem.size()));
            found.ifPresent(placement -> json.put("queens", placement));
            json.end();
        } else if (found.isPresent()) {
            writer.write(new SolveQueens.Solution(1, found.get(), OptionalInt.empty()));
            writer.finish();
        }
        return ending.report(invocation, notation);
    }
}
