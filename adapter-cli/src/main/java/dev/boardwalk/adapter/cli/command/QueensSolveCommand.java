package dev.boardwalk.adapter.cli.command;

import dev.boardwalk.adapter.cli.io.ExitCode;
import dev.boardwalk.adapter.cli.output.Format;
import dev.boardwalk.adapter.cli.output.SolvedQueensWriter;
import dev.boardwalk.adapter.cli.value.Converters;
import dev.boardwalk.adapter.cli.value.OptionValues;
import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.model.puzzle.PuzzleTypes;
import dev.boardwalk.application.model.trace.Strategies;
import dev.boardwalk.application.model.trace.StrategyInfo;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.port.in.OpenBoards;
import dev.boardwalk.application.port.in.SolveQueens;
import dev.boardwalk.domain.deduction.PuzzleBoard;
import dev.boardwalk.domain.queens.QueensProblem;
import jakarta.inject.Inject;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

/** The {@code queens solve} command prints one solution of a board, or explains why there is none. */
@Command(name = "solve")
final class QueensSolveCommand implements Subcommand {
    private final SolveQueens solveQueens;
    private final OpenBoards boards;
    private final PuzzleTypes types;

    @Mixin
    final BoardOptions board = new BoardOptions();

    @Option(names = "--seed", paramLabel = "S", converter = Converters.Seed.class)
    @Nullable
    Long seed;

    @Option(names = "--puzzle", paramLabel = "ID")
    @Nullable
    String id;

    @Option(names = "--explain")
    boolean explain;

    @Option(names = "--strategy", paramLabel = "NAME")
    @Nullable
    String strategy;

    private final StrategyOptions tuning;

    @Inject
    QueensSolveCommand(SolveQueens solveQueens, OpenBoards boards, PuzzleTypes types, Strategies strategies) {
        this.solveQueens = solveQueens;
        this.boards = boards;
        this.types = types;
        tuning = new StrategyOptions(strategies);
    }

    @Override
    public void addOptions(CommandSpec command) {
        tuning.addTo(command);
    }

    @Override
    public ExitCode run(Invocation invocation) {
        Format format = explain
                ? invocation.format(Format.PLAIN, Format.BOARD, Format.JSON)
                : invocation.format(Format.PLAIN, Format.BOARD, Format.JSON, Format.CSV, Format.FEN, Format.SVG);
        if (explain && (seed != null || strategy != null)) {
            throw new BadInputException("cli.not-together", "--explain", "--seed, --strategy");
        }
        QueensProblem problem = problem(invocation);
        SquareNotation notation = SquareNotation.forQueens(problem.size(), invocation.coords());
        SolvedQueensWriter writer = new SolvedQueensWriter(
                invocation.out(), format, problem, notation, invocation.streams(), invocation.messages());
        Optional<StrategyInfo> chosen = Optional.ofNullable(strategy).map(tuning::named);
        SolveQueens.Report report = solveQueens.solve(new SolveQueens.Request(
                problem,
                chosen.map(StrategyInfo::name),
                tuning.tuningFor(chosen.stream().toList()),
                OptionValues.optional(seed),
                explain,
                invocation.timeout()));

        return invocation.end(writer.write(report), notation);
    }

    private QueensProblem problem(Invocation invocation) {
        String text = id;
        if (text == null) {
            return explain
                    ? board.problem(invocation, boards, Limit.PUZZLE, Limit.PUZZLE)
                    : board.problem(invocation, boards, Limit.QUEENS_SOLVE, Limit.CONSTRAINED_SOLVE);
        }
        board.requireEmptyFor("--puzzle", /* used= */ true);
        PuzzleBoard puzzle = OptionValues.parseOption(
                        "--puzzle", () -> boards.puzzle(types.withCode(invocation.group()), text))
                .board();
        if (board.size != null && OptionValues.size(board.size, Limit.PUZZLE) != puzzle.size()) {
            throw new BadInputException("cli.puzzle-size", board.size, puzzle.size());
        }
        return QueensProblem.of(puzzle);
    }
}
