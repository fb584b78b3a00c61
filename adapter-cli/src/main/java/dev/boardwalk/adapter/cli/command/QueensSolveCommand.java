package dev.boardwalk.adapter.cli.command;

import dev.boardwalk.adapter.cli.io.ExitCode;
import dev.boardwalk.adapter.cli.output.ExplanationText;
import dev.boardwalk.adapter.cli.output.Format;
import dev.boardwalk.adapter.cli.output.JsonLines;
import dev.boardwalk.adapter.cli.output.SolutionWriter;
import dev.boardwalk.adapter.cli.value.Converters;
import dev.boardwalk.adapter.cli.value.OptionValues;
import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.model.trace.RunResult;
import dev.boardwalk.application.model.trace.StrategyChoice;
import dev.boardwalk.application.model.trace.StrategyInfo;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.port.in.CompareStrategies;
import dev.boardwalk.application.port.in.OpenBoards;
import dev.boardwalk.application.port.in.SolvePuzzles;
import dev.boardwalk.application.port.in.SolveQueens;
import dev.boardwalk.application.text.Reason;
import dev.boardwalk.application.text.explain.QueensReasons;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.deduction.PuzzleBoard;
import dev.boardwalk.domain.queens.NoSolution;
import dev.boardwalk.domain.queens.Placement;
import dev.boardwalk.domain.queens.QueensProblem;
import dev.boardwalk.domain.search.Outcome;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The {@code queens solve} command prints one solution of a board, or explains why there is none. */
@Command(name = "solve")
final class QueensSolveCommand implements Subcommand {
    private final SolveQueens solveQueens;
    private final SolvePuzzles solvePuzzles;
    private final Provider<CompareStrategies> strategies;
    private final OpenBoards boards;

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

    @Mixin
    final TuningOptions tuning = new TuningOptions();

    @Inject
    QueensSolveCommand(
            SolveQueens solveQueens,
            SolvePuzzles solvePuzzles,
            Provider<CompareStrategies> strategies,
            OpenBoards boards) {
        this.strategies = strategies;
        this.solvePuzzles = solvePuzzles;
        this.boards = boards;
        this.solveQueens = solveQueens;
    }

    @Override
    public ExitCode run(Invocation invocation) {
        Format format = invocation.format(Format.PLAIN, Format.BOARD, Format.JSON, Format.CSV, Format.FEN, Format.SVG);
        if (explain
                && (seed != null
                        || strategy != null
                        || !List.of(Format.PLAIN, Format.BOARD, Format.JSON).contains(format))) {
            throw new BadInputException("cli.not-together", "--explain", "--seed, --strategy, --format csv|fen|svg");
        }
        QueensProblem problem = problem(invocation);
        SquareNotation notation = SquareNotation.forQueens(problem.size(), invocation.coords());
        SolutionWriter writer =
                SolutionWriter.of(format, invocation.out(), problem, notation, invocation.streams(), false);
        Answer answer =
                strategy == null ? byTheFastestSolver(problem, invocation) : byStrategy(strategy, problem, invocation);
        Optional<Placement> found = answer.solution();
        SearchEnding ending = answer.ending();
        Optional<AnalysisReport> report = Optional.empty();
        if (explain) {
            report = solvePuzzles
                    .solve(problem, true, invocation.timeout())
                    .map(analysis -> new AnalysisReport(analysis, true));
            ending = report.isEmpty() ? SearchEnding.GAVE_UP : ending;
            found = Optional.empty();
        }
        if (format == Format.JSON) {
            JsonLines json =
                    ending.putInto(new JsonLines(invocation.out()).begin().put("n", problem.size()));
            found.ifPresent(placement -> json.put("queens", placement));
            report.ifPresent(explained -> explained.putInto(json));
            answer.effort().ifPresent(effort -> json.put("steps", effort));
            json.end();
        } else if (found.isPresent()) {
            writer.write(new SolveQueens.Solution(1, found.get(), OptionalInt.empty()));
            writer.finish();
        } else {
            report.ifPresent(explained -> writeExplained(invocation, explained, writer, notation));
        }
        return ending.report(invocation, notation);
    }

    /** What a search found. Only a named strategy measures its effort. */
    private record Answer(SearchEnding ending, Optional<Placement> solution, OptionalLong effort) {}

    private Answer byTheFastestSolver(QueensProblem problem, Invocation invocation) {
        tuning.tuningFor(List.of());
        Outcome<Placement, NoSolution> outcome =
                solveQueens.solve(problem, OptionValues.optional(seed), invocation.timeout());
        return new Answer(
                SearchEnding.of(outcome, reason -> QueensReasons.of(reason, problem)),
                outcome.found(),
                OptionalLong.empty());
    }

    private Answer byStrategy(String name, QueensProblem problem, Invocation invocation) {
        StrategyInfo chosen = TuningOptions.strategy(name, strategies.get().queensStrategies());
        StrategyChoice choice =
                new StrategyChoice(chosen.name(), tuning.tuningFor(List.of(chosen)), OptionValues.optional(seed));
        RunResult result = strategies.get().solve(problem, choice, invocation.timeout());
        SearchEnding ending = switch (result.ending()) {
            case SOLVED -> SearchEnding.FOUND;
            case EXHAUSTED -> SearchEnding.impossible(QueensReasons.of(new NoSolution.Exhausted(), problem));
            case GAVE_UP -> SearchEnding.gaveUp(Reason.of("stuck", "strategy.gave-up", result.effort()));
            case OUT_OF_TIME -> SearchEnding.GAVE_UP;
        };
        return new Answer(ending, result.solution(), OptionalLong.of(result.effort()));
    }

    private QueensProblem problem(Invocation invocation) {
        String text = id;
        if (text == null) {
            return explain
                    ? board.problem(invocation, boards, Limit.PUZZLE, Limit.PUZZLE)
                    : board.problem(invocation, boards, Limit.QUEENS_SOLVE, Limit.CONSTRAINED_SOLVE);
        }
        board.requireEmptyFor("--puzzle", true);
        PuzzleBoard puzzle =
                OptionValues.parseOption("--puzzle", () -> boards.puzzle(text)).board();
        if (board.size != null && OptionValues.size(board.size, Limit.PUZZLE) != puzzle.size()) {
            throw new BadInputException("cli.puzzle-size", board.size, puzzle.size());
        }
        return QueensProblem.of(puzzle);
    }

    private static void writeExplained(
            Invocation invocation, AnalysisReport report, SolutionWriter writer, SquareNotation notation) {
        ExplanationText.write(invocation.out(), report.analysis().deductions(), invocation.messages(), notation);
        report.writeContradiction(invocation, notation);
        List<List<Square>> solutions = report.analysis().solutions();
        if (!solutions.isEmpty()) {
            invocation.out().line(invocation.messages().say(report.verdict()));
        }
        for (int i = 0; i < solutions.size(); i++) {
            int[] columns = solutions.get(i).stream().mapToInt(Square::col).toArray();
            writer.write(new SolveQueens.Solution(i + 1, Placement.of(columns), OptionalInt.empty()));
        }
        writer.finish();
    }
}
