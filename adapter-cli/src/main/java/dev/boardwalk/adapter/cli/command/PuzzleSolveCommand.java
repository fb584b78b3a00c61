package dev.boardwalk.adapter.cli.command;

import dev.boardwalk.adapter.cli.io.ExitCode;
import dev.boardwalk.adapter.cli.output.Format;
import dev.boardwalk.adapter.cli.output.SearchEnding;
import dev.boardwalk.adapter.cli.output.SolvedPuzzleWriter;
import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.puzzle.Analysis;
import dev.boardwalk.application.model.puzzle.PuzzleFile;
import dev.boardwalk.application.model.puzzle.PuzzleTypes;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.port.in.OpenBoards;
import dev.boardwalk.application.port.in.SolvePuzzles;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.deduction.PuzzleBoard;
import jakarta.inject.Inject;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

/**
 * The {@code solve} command of a type of puzzle, as in {@code regions solve}, shows each board as it was read, with its
 * solution and its level of difficulty.
 */
@Command(name = "solve")
final class PuzzleSolveCommand implements Subcommand {
    private final SolvePuzzles solvePuzzles;
    private final OpenBoards boards;
    private final PuzzleTypes types;
    private final StarsOption stars;

    @Mixin
    final PuzzleSourceOptions source = new PuzzleSourceOptions();

    @Option(names = "--explain")
    boolean explain;

    @Inject
    PuzzleSolveCommand(SolvePuzzles solvePuzzles, OpenBoards boards, PuzzleTypes types) {
        this.types = types;
        stars = new StarsOption(types);
        this.solvePuzzles = solvePuzzles;
        this.boards = boards;
    }

    @Override
    public void addOptions(CommandSpec command) {
        stars.offerIn(command);
    }

    @Override
    public ExitCode run(Invocation invocation) {
        Format format = explain
                ? invocation.format(Format.TEXT, Format.JSON)
                : invocation.format(Format.TEXT, Format.JSON, Format.SVG, Format.LINK);

        PuzzleFile file = source.open(stars.variant(invocation), invocation, boards);
        if (format == Format.SVG && file.hasSeveral()) {
            throw new BadInputException("cli.regions.one-picture", file.count());
        }
        SolvedPuzzleWriter writer = new SolvedPuzzleWriter(
                invocation.out(), format, types, explain, invocation.streams(), invocation.messages());
        return PuzzleSourceOptions.forEach(file, invocation, format, () -> {}, entry -> {
            PuzzleBoard board = entry.board();
            Optional<Analysis> analysis = solvePuzzles.solve(board, explain, invocation.timeout());
            SquareNotation notation = SquareNotation.forQueens(board.size(), invocation.coords());
            SearchEnding ending = writer.write(board, analysis, notation);
            boolean hasSeveralSolutions =
                    analysis.filter(found -> found.solutions().size() > 1).isPresent();
            if (format == Format.SVG && hasSeveralSolutions) {
                invocation.warn(Message.of("cli.regions.one-of-several"));
            }
            if (!entry.statesVariant() && hasSeveralSolutions) {
                solvePuzzles.variantWithOneSolution(board).ifPresent(variant -> {
                    invocation.out().flush();
                    invocation.warn(Message.of("cli.regions.try-stars", variant.stars()));
                });
            }
            return invocation.end(ending, notation);
        });
    }
}
